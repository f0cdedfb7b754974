package roverlab.learn;

import java.util.List;
import roverlab.core.Learner;
import roverlab.core.Rng;
import roverlab.core.Shape;
import roverlab.learn.baseline.GoalSeeker;
import roverlab.learn.baseline.ScriptedAvoider;
import roverlab.learn.beams.TwoBeams;
import roverlab.settings.Kind;
import roverlab.settings.Setting;

/** The settings of the policies that are written out and not learned. */
@Kind(
    type = "scripted",
    title = "Scripted",
    about =
        "Follows a fixed rule and learns nothing, to show what good play looks like. Avoiding walls, it goes forward and turns whenever it sees or touches one. Reaching a wall, it heads straight for the goal.")
public record ScriptedSettings(
    @Setting(
            label = "Turn",
            help =
                "Which way to turn from a wall: always left, always right, or away from the side that saw it.",
            initial = "left")
        ScriptedAvoider.Turn turn,
    @Setting(
            label = "Extra turn",
            help = "How long it goes on turning once the beams are clear.",
            initial = "0.05",
            min = 0,
            max = LearnerSettings.LONGEST_SECONDS,
            unit = "s")
        double clearSeconds,
    @Setting(
            label = "Turn after contact",
            help = "The least that it turns after touching a wall.",
            initial = "0.2",
            min = 0,
            max = LearnerSettings.LONGEST_SECONDS,
            unit = "s")
        double contactSeconds,
    @Setting(
            label = "Shortest turn",
            help = "The least that it turns for any reason.",
            initial = "0.05",
            min = LearnerSettings.SHORTEST_SECONDS,
            max = LearnerSettings.LONGEST_SECONDS,
            unit = "s",
            advanced = true)
        double minSeconds)
    implements LearnerSettings {

  @Override
  public List<Need> needs() {
    return List.of(Need.KNOWN_RULE);
  }

  @Override
  public Learner create(Shape shape, Rng rng, boolean exploring) {
    return TwoBeams.fits(shape)
        ? new ScriptedAvoider(
            new ScriptedAvoider.Rule(turn, clearSeconds, contactSeconds, minSeconds))
        : new GoalSeeker(shape);
  }

  @Override
  public boolean isBaseline() {
    return true;
  }
}
