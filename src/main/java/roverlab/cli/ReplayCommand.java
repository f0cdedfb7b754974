package roverlab.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import roverlab.run.Replay;
import roverlab.store.RunStore;

@Command(
    name = "replay",
    header = "Checks that a stored run's readings still give its actions.",
    description = {
      "Feeds the recorded readings and rewards to a fresh learner; nothing is simulated.",
      "Exits with 0 if every action and the final policy agree. Otherwise it names the first step that does not, and exits with 1."
    })
final class ReplayCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "RUN_ID",
      description = "As shown in the history, such as 000042-9f3a61.")
  private String id = "";

  @Mixin private DataOption data = new DataOption();

  @Override
  public Integer call() {
    Replay.Verdict verdict = Replay.verify(new RunStore(data.folder()), id);
    Terminal.say(verdict.text());
    return verdict.agrees() ? 0 : 1;
  }
}
