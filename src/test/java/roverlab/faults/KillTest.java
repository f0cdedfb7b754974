package roverlab.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import roverlab.cli.LabProcess;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.process.Link;
import roverlab.run.Replay;
import roverlab.run.RunEvents;
import roverlab.run.SimulatedRun;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.DataFolder;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.Status;
import roverlab.study.Plans;
import roverlab.study.Studies;
import roverlab.study.archive.Study;
import roverlab.web.Await;
import roverlab.web.ClientSocket;
import roverlab.worker.Work;

class KillTest {
  private static final int KILLS = 100;

  @TempDir Path data;
  @TempDir Path elsewhere;

  /**
   * Starts, finishes and packs runs for ever, imports a study meanwhile, and prints each thing once
   * it is acknowledged.
   */
  public static final class Workload {
    private Workload() {}

    public static void main(String[] args) throws InterruptedException {
      Lab lab = Labs.open(Path.of(args[0]));
      for (int run = 0; ; run++) {
        String id = lab.start(Labs.walls(4, "q-learning", ""), Person.OWNER).id();
        System.out.println("started " + id);
        if (run == 0) {
          Thread.ofPlatform()
              .start(() -> System.out.println("imported " + importZip(lab, Path.of(args[1]))));
        }
        while (!lab.store().get(id).status().hasEnded()) {
          Thread.sleep(1);
        }
        System.out.println("finished " + id);
      }
    }
  }

  private static String importZip(Lab lab, Path zip) {
    try (InputStream in = Files.newInputStream(zip)) {
      return lab.studies().importZip(in, Person.OWNER).id();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each study's id, and its zip. */
  private Map<String, Path> exportStudies() throws IOException {
    Map<String, Path> zips = new LinkedHashMap<>();
    String plan =
        "{'task': {'type': 'wall-avoidance', 'minutes': 1}, 'arms': [{'learner': 'sga'}], 'repeats': 4}";
    try (Lab lab = Labs.open(elsewhere.resolve("lab"))) {
      while (zips.size() < KILLS) {
        Study study = Plans.run(lab, plan);
        zips.put(
            study.id(),
            Files.write(elsewhere.resolve(zips.size() + ".zip"), Plans.zip(lab, study)));
      }
    }
    return zips;
  }

  private static List<RunRecord> everyRun(Lab lab) {
    List<RunRecord> runs = new ArrayList<>();
    String after = null;
    do {
      RunPage page = lab.store().page(_ -> true, after, Integer.MAX_VALUE);
      assertThat(page.problems()).isEmpty();
      runs.addAll(page.runs());
      after = page.next();
    } while (after != null);
    return runs;
  }

  private List<String> killAfter(int millis, Path zip) throws IOException, InterruptedException {
    ProcessBuilder command = LabProcess.java(Workload.class, data.toString(), zip.toString());
    // A worker that lives for a second gains nothing from the optimising compiler.
    command.environment().put("ROVERLAB_WORKER_OPTIONS", "-XX:TieredStopAtLevel=1");
    Process worker = command.start();
    try (BufferedReader output = worker.inputReader()) {
      List<String> lines = new CopyOnWriteArrayList<>(List.of(output.readLine()));
      Thread.sleep(millis);
      assertThat(worker.toHandle().destroyForcibly()).as("it was alive to be killed").isTrue();
      output.lines().forEach(lines::add);
      return lines;
    } finally {
      worker.destroyForcibly().waitFor();
    }
  }

  @Test
  @Timeout(value = 15, unit = TimeUnit.MINUTES)
  void afterAHundredKillsEveryRunOpensAndNoneThatWasAcknowledgedIsMissing() throws Exception {
    Map<String, Path> zips = exportStudies();
    Random random = new Random(9);
    List<Callable<List<String>>> kills = new ArrayList<>();
    for (Path zip : zips.values()) {
      int millis = random.nextInt(800);
      kills.add(() -> killAfter(millis, zip));
    }
    List<String> acknowledged = new CopyOnWriteArrayList<>();
    // Two at a time, so that each also dies beside another writer of the same folder.
    try (ExecutorService pool = Executors.newFixedThreadPool(2)) {
      for (Future<List<String>> lines : pool.invokeAll(kills)) {
        acknowledged.addAll(lines.get());
      }
    }

    Lab lab = Labs.open(data);
    Await.until(
        () -> everyRun(lab).stream().allMatch(run -> run.status().hasEnded()),
        () -> "A worker outlived its server");
    List<RunRecord> all = everyRun(lab);
    assertThat(all).extracting(RunRecord::status).containsOnly(Status.FINISHED, Status.INTERRUPTED);
    assertThat(all)
        .allSatisfy(
            run ->
                assertThat(Replay.verify(lab.store(), run.id()))
                    .extracting(Replay.Verdict::agrees, Replay.Verdict::steps)
                    .containsExactly(true, run.summary().steps()));
    Studies.Page studies = lab.studies().page(null, KILLS, Person.OWNER);
    assertThat(studies.problems()).isEmpty();
    List<String> stored = new ArrayList<>();
    studies.studies().forEach(study -> stored.add("imported " + study.id()));
    all.forEach(
        run ->
            stored.addAll(List.of("started " + run.id(), Names.of(run.status()) + " " + run.id())));
    assertThat(stored).containsAll(acknowledged);
    zips.forEach(
        (id, zip) -> {
          String imported = stored.contains("imported " + id) ? id : importZip(lab, zip);
          assertThat(lab.views().page(imported, null, 10).runs())
              .filteredOn(run -> run.setup().study() != null)
              .hasSize(4);
        });
    System.out.println(
        studies.studies().size() + " of " + KILLS + " imports had ended before their kill.");
  }

  @Test
  void aRunWhoseServerDiesJustAsItIsStoredReadsAsInterrupted() {
    Link dead =
        new Link(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), Text.plain("Gone."));
    dead.close();
    Work work = Work.inThisProcess(new DataFolder(data), dead.remote("events", RunEvents.class));
    SimulatedRun job = new SimulatedRun(Settings.write(Labs.walls(4, "q-learning", "")), null);

    assertThatThrownBy(() -> job.run(work)).hasMessage("Gone.");

    assertThat(everyRun(Labs.open(data)))
        .extracting(RunRecord::status)
        .containsExactly(Status.INTERRUPTED);
  }

  @Test
  void aKilledServersRunReadsAsInterruptedWithAllButTheLastSecond() throws IOException {
    String id;
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      id =
          lab.owner()
              .post(
                  "/api/runs", "{\"task\": \"wall-avoidance\", \"learner\": \"sga\", \"speed\": 1}")
              .expect(201)
              .json()
              .get("id")
              .asText();
      try (ClientSocket socket = lab.owner().socket("/api/runs/" + id + "/live?after=6")) {
        socket.next(message -> message.get("type").asText().equals("steps"));
        assertThat(Labs.open(data).store().get(id).status())
            .as("a command beside the server")
            .isEqualTo(Status.RUNNING);
        lab.kill();
      }
    }
    try (LabProcess lab = new LabProcess(data, Map.of())) {
      JsonNode history = lab.owner().get("/api/runs/" + id + "/history.json").expect(200).json();
      assertThat(history.at("/run/status").asText()).isEqualTo("interrupted");
      assertThat(history.get("steps").size())
          .as("step 7 was seen; step 5 is a second older")
          .isGreaterThanOrEqualTo(5);
    }
  }
}
