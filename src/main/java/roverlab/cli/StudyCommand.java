package roverlab.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.library.TaskLibrary;
import roverlab.library.TaskNames;
import roverlab.process.Priority;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.Place;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyExport;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyStore;
import roverlab.study.archive.StudyWriter;
import roverlab.study.conduct.Resumption;
import roverlab.study.conduct.Simulation;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.study.plan.Presets;
import roverlab.worker.Work;

@Command(
    name = "study",
    header = "Runs a plan file or a preset in the simulator, on all cores.",
    description = {
      "Says which arm is best, prints a table, and stores the study for the Studies page.",
      "Ctrl-C cancels it and keeps the runs that have finished."
    })
final class StudyCommand implements Callable<Integer> {
  private static final int MAX_THREADS = 256;

  @Parameters(
      paramLabel = "PLAN",
      arity = "0..1",
      description = "A JSON file, or real-environment, sensor-importance or step-and-rate.")
  private @Nullable String plan;

  @Option(
      names = "--resume",
      paramLabel = "ID",
      description = "Instead of a plan: run what a stored study lacks.")
  private @Nullable String resume;

  @Option(
      names = "--repeats",
      paramLabel = "N",
      description =
          "Runs of each arm in all, in place of the plan's. With --resume, this adds repeats.")
  private @Nullable Integer repeats;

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
    } else if ((plan == null) == (resume == null) || (resume != null && estimateOnly)) {
      throw Refusal.badInput(Text.of("Give either a plan, or --resume and a study's id."));
    }
    Priority.lower();
    Work work = Work.inThisProcess(data.folder(), this);
    if (resume != null) {
      return conduct(work, reopened(work, resume));
    }
    Design design = design(Objects.requireNonNull(plan));
    Estimate estimate = Estimate.sampled(work, design);
    if (estimateOnly) {
      System.out.println(json ? Json.write(estimate) : Terminal.render(estimate.text()));
      return ExitCode.OK;
    }
    Terminal.note(estimate.text());
    estimate.requireRoom(work, design, design.runs());
    try {
      return conduct(work, StudyWriter.create(work, design));
    } catch (FileSystemException e) {
      throw work.data().unwritable(e);
    }
  }

  private Design design(String fileOrPreset) {
    JsonNode written = readPlan(fileOrPreset);
    if (repeats != null && written instanceof ObjectNode keys) {
      keys.put("repeats", repeats);
    }
    Plan asked =
        Settings.read(Plan.class, TaskNames.expandPlan(written, new TaskLibrary(data.folder())));
    if (asked.on() == Place.ROBOT) {
      Terminal.note(
          Text.of(
              "This plan is for the robot. It runs in the simulator here; queue it from the Studies page."));
    }
    return Design.of(asked.inSimulator());
  }

  private static JsonNode readPlan(String fileOrPreset) {
    Path file = Path.of(fileOrPreset);
    if (Files.exists(file) && !Files.isDirectory(file)) {
      return Json.parse(file);
    }
    return Presets.find(fileOrPreset)
        .orElseThrow(
            () ->
                Refusal.badInput(
                    Text.of(
                        "{0} is neither a file nor a preset ({1}).",
                        fileOrPreset, String.join(", ", Presets.NAMES))));
  }

  private StudyWriter reopened(Work work, String id) throws IOException {
    if (new StudyStore(work.data()).folder(id).readRecord().on() == Place.ROBOT) {
      throw Refusal.badInput(Text.of("Study {0} is for the robot. Resume it from its page.", id));
    }
    StudyWriter writer = StudyWriter.open(work, id);
    Resumption.prepare(work, writer, repeats);
    return writer;
  }

  private int conduct(Work work, StudyWriter writer) throws IOException {
    CompletableFuture<Boolean> reported = new CompletableFuture<>();
    try {
      Study study = simulated(work, writer, reported);
      print(study);
      if (zip != null) {
        // Work that was cancelled would refuse to draw the figures.
        Work exporting = Work.inThisProcess(work.data(), this);
        Durable.replace(zip, out -> StudyExport.write(exporting, study, out));
      }
      StudyRecord record = study.record();
      Text ending = record.endMessage();
      if (record.status() != Status.FINISHED && ending != null) {
        Terminal.complain(ending);
        Terminal.note(Text.of("To run the rest: roverlab study --resume {0}", record.id()));
      }
      return record.status() == Status.FINISHED ? ExitCode.OK : ExitCode.SOFTWARE;
    } finally {
      reported.complete(true);
    }
  }

  private Study simulated(Work work, StudyWriter writer, CompletableFuture<Boolean> reported)
      throws IOException {
    // The program ends with its hook, so that waits for the runs so far to be stored and printed.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  work.cancel(RunEnded.stopped(Text.of("Cancelled at the terminal.")));
                  reported.completeOnTimeout(false, 20, TimeUnit.SECONDS).join();
                }));
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    try (writer) {
      new Simulation(work, writer)
          .run(threads, () -> Thread.ofPlatform().daemon().start(() -> showProgress(writer, over)));
      return writer.study();
    } finally {
      over.complete(true);
    }
  }

  private static void showProgress(StudyWriter writer, CompletableFuture<Boolean> over) {
    for (int shown = 0;
        !over.copy().completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
        shown++) {
      boolean terminal = Terminal.isInteractive();
      if (terminal || shown % 5 == 0) {
        System.err.print(
            Terminal.render(writer.study().progress().text()) + (terminal ? "\033[K\r" : "\n"));
      }
    }
  }

  private void print(Study study) throws IOException {
    if (json) {
      OutputStream out = new BufferedOutputStream(System.out, 1 << 16);
      Language.ENGLISH.write(study.report(0, true), out);
      out.write('\n');
      out.flush();
    } else {
      System.out.print(StudyTable.of(study));
    }
  }
}
