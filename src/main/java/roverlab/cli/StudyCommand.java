package roverlab.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.Place;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyExport;
import roverlab.study.archive.StudyRecord;
import roverlab.study.conduct.Simulation;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.study.plan.Presets;

@Command(
    name = "study",
    header = "Runs a plan file or a preset in the simulator, on all cores.",
    description = {
      "Prints a table that compares the arms, and stores the study for the Studies page.",
      "Ctrl-C cancels it and keeps the runs that have finished."
    })
final class StudyCommand implements Callable<Integer> {
  private static final int MAX_THREADS = 256;

  @Parameters(
      paramLabel = "PLAN",
      description = "A JSON file, or real-environment, sensor-importance or step-and-rate.")
  private String plan = "";

  @Option(names = "--json", description = "Print every arm and run as JSON instead of the table.")
  private boolean json;

  @Option(
      names = "--estimate",
      description = "Only check the plan, and print its runs, robot time and disk space.")
  private boolean estimateOnly;

  @Option(
      names = "--zip",
      paramLabel = "FILE",
      description = "Also export the study, with its tables and figures.")
  private @Nullable Path zip;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: one for each core. The results do not depend on it.")
  private int threads = Sweep.cores();

  @Mixin private DataOption data = new DataOption();

  @Override
  public Integer call() throws IOException {
    if (threads < 1 || threads > MAX_THREADS) {
      throw Refusal.badField(
          "--threads", Text.of("must be a whole number from {0} to {1}", 1, MAX_THREADS));
    } else if (zip != null
        && (Files.isDirectory(zip)
            || !Files.isWritable(zip.toAbsolutePath().resolveSibling(".")))) {
      throw Refusal.badField("--zip", Text.of("{0} cannot be written", zip));
    }
    Plan asked = Settings.read(Plan.class, readPlan());
    Design design = Design.of(asked.inSimulator());
    if (asked.on() == Place.ROBOT) {
      Terminal.note(
          Text.of(
              "This plan is for the robot. It runs in the simulator here; queue it from the Studies page."));
    }
    Estimate estimate = Estimate.of(design);
    if (estimateOnly) {
      System.out.println(json ? Json.write(estimate) : Terminal.render(estimate.text()));
      return ExitCode.OK;
    }
    Terminal.note(estimate.text());
    CompletableFuture<Boolean> reported = new CompletableFuture<>();
    try (Lab lab = Lab.open(data.folder())) {
      Simulation simulation = lab.studies().simulate(design, Person.OWNER, threads);
      cancelOnSignal(simulation, reported);
      Study study = follow(simulation);
      print(study);
      if (zip != null) {
        Durable.replace(zip, out -> StudyExport.write(study, lab.store(), out));
      }
      StudyRecord record = study.record();
      Text ending = record.endMessage();
      if (record.status() != Status.FINISHED && ending != null) {
        Terminal.complain(ending);
      }
      return record.status() == Status.FINISHED ? ExitCode.OK : ExitCode.SOFTWARE;
    } finally {
      reported.complete(true);
    }
  }

  private JsonNode readPlan() {
    Path file = Path.of(plan);
    if (Files.exists(file) && !Files.isDirectory(file)) {
      return Json.parse(file);
    }
    return Presets.find(plan)
        .orElseThrow(
            () ->
                Refusal.badInput(
                    Text.of(
                        "{0} is neither a file nor a preset ({1}).",
                        plan, String.join(", ", Presets.NAMES))));
  }

  /** The program ends with its hook, so that waits for the runs so far to be stored and printed. */
  private static void cancelOnSignal(Simulation simulation, CompletableFuture<Boolean> reported) {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  simulation.cancel(Text.of("Cancelled at the terminal."));
                  reported.completeOnTimeout(false, 20, TimeUnit.SECONDS).join();
                }));
  }

  private static Study follow(Simulation simulation) {
    for (int shown = 0; !simulation.awaitEnd(Duration.ofSeconds(1)); shown++) {
      boolean terminal = Terminal.isInteractive();
      if (terminal || shown % 5 == 0) {
        System.err.print(
            Terminal.render(simulation.study().progress().text()) + (terminal ? "\033[K\r" : "\n"));
      }
    }
    return simulation.study();
  }

  private void print(Study study) throws IOException {
    if (json) {
      OutputStream out = new BufferedOutputStream(System.out, 1 << 16);
      Json.write(study.report(0, true), out);
      out.write('\n');
      out.flush();
    } else {
      System.out.print(StudyTable.of(study));
    }
  }
}
