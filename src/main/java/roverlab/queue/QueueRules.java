package roverlab.queue;

import org.jspecify.annotations.Nullable;
import roverlab.settings.Setting;

/** What the owner decides about robot time. */
public record QueueRules(
    @Setting(
            label = "Longest run for a student",
            help =
                "A longer run is refused, or stopped when its time is up. The owner's runs have no limit.",
            initial = "30",
            min = 0.01,
            max = 10_080,
            unit = "min")
        double runLimitMinutes,
    @Setting(
            label = "Unattended",
            help =
                "The robot moves clear of the walls and starts each run without waiting for “Robot placed”.",
            initial = "false")
        boolean unattended,
    @Setting(
            label = "Motor minutes when unattended",
            help =
                "The queue pauses before a run that would pass this, and stops one that does. Saving these rules starts the count again.",
            initial = "60",
            min = 0.01,
            max = 10_080,
            unit = "min")
        double motorMinutes,
    @Setting(
            label = "Lowest battery when unattended",
            help =
                "The queue pauses before a run if the battery reads less. Leave it empty for no limit.",
            min = 0,
            max = 60,
            unit = "V")
        @Nullable Double minBatteryVolts) {}
