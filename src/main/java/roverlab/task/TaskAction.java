package roverlab.task;

import roverlab.core.Wheels;
import roverlab.settings.Setting;

/** One action of a {@link CustomTask}. */
public record TaskAction(
    @Setting(label = "Name", help = "What charts and downloads call it.", max = 40) String name,
    @Setting(
            label = "Left wheel",
            help = "From −1, full reverse, to 1, full ahead.",
            min = -1,
            max = 1)
        double left,
    @Setting(
            label = "Right wheel",
            help = "From −1, full reverse, to 1, full ahead.",
            min = -1,
            max = 1)
        double right) {

  public TaskAction {
    name = name.strip();
  }

  Wheels wheels() {
    return new Wheels(left, right);
  }
}
