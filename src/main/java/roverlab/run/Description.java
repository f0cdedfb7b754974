package roverlab.run;

import org.jspecify.annotations.Nullable;
import roverlab.settings.Setting;

/** What people may write on a run afterwards. Both are replaced: one left out becomes empty. */
public record Description(
    @Setting(label = "Name", help = "To find the run by later.", max = RunRequest.LONGEST_NAME)
        @Nullable String name,
    @Setting(label = "Note", help = "What you saw, or what you changed on the robot.", max = 10_000)
        @Nullable String note) {}
