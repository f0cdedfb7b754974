package roverlab.robot.wiring;

import roverlab.settings.Setting;

/** A pin whose PWM the kernel makes, as {@code /sys/class/pwm/pwmchipCHIP/pwmCHANNEL}. */
public record KernelPwm(
    @Setting(
            label = "Pin",
            help = "The motor pin that this channel drives.",
            min = 0,
            max = PinUse.LAST)
        int pin,
    @Setting(label = "Chip", help = "The number of its pwmchip.", min = 0, max = 99) int chip,
    @Setting(label = "Channel", help = "Its channel on that chip.", min = 0, max = 15)
        int channel) {}
