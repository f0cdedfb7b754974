package roverlab.sim;

import roverlab.settings.Setting;

/** One corner of an arena's outline. */
public record Corner(
    @Setting(
            label = "X",
            help = "From the left edge.",
            min = 0,
            max = ArenaSettings.LARGEST,
            unit = "m")
        double x,
    @Setting(
            label = "Y",
            help = "From the bottom edge.",
            min = 0,
            max = ArenaSettings.LARGEST,
            unit = "m")
        double y) {}
