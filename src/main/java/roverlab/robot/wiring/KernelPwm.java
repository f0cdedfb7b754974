package roverlab.robot.wiring;

/**
 * A pin whose PWM the kernel makes, as {@code /sys/class/pwm/pwmchipCHIP/pwmCHANNEL}. Chip numbers
 * hold only until the next boot.
 */
public record KernelPwm(int pin, int chip, int channel) {}
