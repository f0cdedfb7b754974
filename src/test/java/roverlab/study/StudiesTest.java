package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.study.Plans.design;
import static roverlab.study.Plans.walls;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Departure;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.RunRecord;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.study.archive.Members;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyWriter;
import roverlab.study.conduct.Simulation;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.RunRow;
import roverlab.worker.Job;
import roverlab.worker.Work;

class StudiesTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);
  private static final Person BEN = new Person("b", "Ben", Role.OPERATOR);
  private static final String ENDLESS = walls(600, "'repeats': 5000, 'record': 'summary'");

  @TempDir Path data;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
  }

  @AfterEach
  void close() {
    lab.close();
  }

  private Path rowsOf(Study study) {
    return data.resolve("studies").resolve(study.id()).resolve("runs.jsonl");
  }

  private static List<List<RunSummary>> summaries(Study study) throws IOException {
    return study.results(0).rowsByArm().stream()
        .map(rows -> rows.stream().map(RunRow::summary).toList())
        .toList();
  }

  @Test
  void theNumberOfThreadsChangesNoByte() throws IOException {
    Design design = design(walls(2, "'repeats': 150, 'record': 'summary'"));
    List<String> stored = new ArrayList<>();
    for (int threads : List.of(1, 2, 7)) {
      Work work = Plans.here(lab);
      try (StudyWriter writer = StudyWriter.create(work, design)) {
        new Simulation(work, writer).run(threads, () -> {});
        stored.add(
            Files.readString(rowsOf(writer.study())) + writer.study().results(0).comparison());
      }
    }
    assertThat(stored).containsOnly(stored.getFirst());
    assertThat(stored.getFirst().lines()).hasSize(301);
    assertThat(data.resolve("runs")).doesNotExist();
  }

  @Test
  void aSummaryRowIsWhatTheFullRunGives() throws IOException {
    String plan = walls(1.5, "'repeats': 2, 'seed': 40, 'record': 'KEPT'");
    Study brief = Plans.run(lab, plan.replace("KEPT", "summary"));
    Study full = Plans.run(lab, plan.replace("KEPT", "steps"));
    assertThat(summaries(brief))
        .isEqualTo(summaries(full))
        .isEqualTo(Sweep.summaries(brief.design()));
    assertThat(full.results(0).rowsByArm())
        .allSatisfy(rows -> assertThat(rows).extracting(RunRow::seed).containsExactly(40L, 41L));
    RunRecord again = Labs.awaitEnd(lab, lab.studies().rerun(brief.id(), 1, 2, AKI).id());
    assertThat(again.summary()).isEqualTo(summaries(brief).get(1).get(1));
  }

  @Test
  void aStudyReadsTheSameFromDisk() {
    Study study = Plans.run(lab, walls(1, "'repeats': 3, 'name': '学習'"));
    try (Lab other = Labs.open(data)) {
      assertThat(Plans.report(Plans.open(other, study.id()))).isEqualTo(Plans.report(study));
    }
  }

  @Test
  void anArmCanEvaluateWhatARunLearned() throws IOException {
    String teacher = Labs.run(lab, Labs.walls(10, "q-learning", "")).id();
    String plan =
        "{'task': {'type': 'wall-avoidance', 'minutes': 1}, 'repeats': 2, 'record': 'KEPT', 'arms': [{'learner': 'q-learning', 'from': '%s', 'learning': false}, {'learner': 'q-learning', 'learning': false}]}"
            .formatted(teacher);
    List<List<RunSummary>> brief = summaries(Plans.run(lab, plan.replace("KEPT", "summary")));
    assertThat(brief).isEqualTo(summaries(Plans.run(lab, plan.replace("KEPT", "steps"))));
    assertThat(brief.getFirst()).isNotEqualTo(brief.getLast());
  }

  @Test
  void cancellingKeepsWhatHasFinishedAndOnlyTheStarterMay() throws IOException {
    String id = Plans.start(lab, ENDLESS, AKI);
    Plans.awaitDone(lab, id, 2);
    assertThat(lab.studies().standing(id, AKI).progress().secondsLeft()).isPositive();
    assertThatThrownBy(() -> lab.studies().cancel(id, BEN)).hasMessageContaining("Only Aki");
    assertThatThrownBy(() -> lab.studies().delete(id, AKI)).hasMessageContaining("Cancel study");
    assertThatThrownBy(() -> lab.studies().resume(id, null, AKI)).hasMessageContaining("under way");
    lab.studies().rename(id, "Renamed as it ran", AKI);

    StudyRecord cancelled = lab.studies().cancel(id, AKI);
    assertThat(cancelled.status()).isEqualTo(Status.STOPPED);
    assertThat(cancelled.name()).isEqualTo("Renamed as it ran");
    Study study = Plans.open(lab, id);
    assertThat(Files.readAllLines(rowsOf(study))).hasSize(cancelled.done());
    assertThat(study.results(0).comparison().warnings().toString())
        .contains("of the 10000 planned runs");
  }

  @Test
  void cancellingWaitsForOneStepHoweverLongItsActionsAre() {
    String plan =
        "{'task': {'type': 'wall-avoidance', 'minutes': 10080, 'arena': %s}, 'record': 'summary', 'repeats': 100, 'arms': [{'learner': {'type': 'q-learning', 'stepSeconds': 600}}]}"
            .formatted(Plans.crowdedArena());
    String id = Plans.start(lab, plan, AKI);
    long asked = System.nanoTime();
    assertThat(lab.studies().cancel(id, AKI).status()).isEqualTo(Status.STOPPED);
    assertThat(Duration.ofNanos(System.nanoTime() - asked)).isLessThan(Duration.ofSeconds(1));
  }

  @Test
  void aShortStudyEndsBesideLongOnesAndALeaversAreCancelled() {
    List<String> longOnes = List.of(Plans.start(lab, ENDLESS, AKI), Plans.start(lab, ENDLESS, AKI));
    assertThatThrownBy(() -> Plans.start(lab, ENDLESS, AKI))
        .hasMessageContaining("2 of one student");
    String brief = Plans.start(lab, walls(5, "'repeats': 3"), BEN);
    assertThat(Plans.awaitEnd(lab, brief).record().status()).isEqualTo(Status.FINISHED);
    assertThat(longOnes).noneMatch(id -> lab.studies().record(id).status().hasEnded());

    String bens = Plans.start(lab, ENDLESS, BEN);
    lab.departures().announce(Departure.of(AKI.id(), Departure.Cause.SIGNED_OUT));
    assertThat(longOnes)
        .allMatch(id -> Plans.awaitEnd(lab, id).record().status() == Status.STOPPED);
    assertThat(lab.studies().record(bens).status()).isEqualTo(Status.RUNNING);
  }

  @Test
  void theOwnerHasRoomWhenTheClassHasNone() {
    for (int study = 0; study < Studies.MAX_UNENDED; study++) {
      Plans.start(lab, ENDLESS, new Person("s" + study, "Student", Role.OPERATOR));
    }
    assertThatThrownBy(() -> Plans.start(lab, ENDLESS, AKI)).hasMessageContaining("At most 40");
    assertThat(Plans.run(lab, walls(1, "'repeats': 1")).record().status())
        .isEqualTo(Status.FINISHED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"summary", "steps"})
  void aCancelledStudyResumesToTheRowsOfAnUncutOne(String kept) throws IOException {
    String plan =
        walls(30, "'record': '%s', 'repeats': %d".formatted(kept, kept.equals("steps") ? 12 : 600));
    String id = Plans.start(lab, plan, AKI);
    Plans.awaitDone(lab, id, 1);
    lab.studies().cancel(id, AKI);
    assertThatThrownBy(() -> lab.studies().resume(id, null, BEN)).hasMessageContaining("Only Aki");
    lab.studies().resume(id, null, AKI);
    Study resumed = Plans.awaitEnd(lab, id);
    assertSameRows(resumed, Plans.run(lab, plan));
    assertThat(Members.of(Plans.here(lab), id, _ -> true))
        .containsExactlyInAnyOrderElementsOf(resumed.runIds());
  }

  @Test
  void repeatsCanBeAddedButNotTakenAway() throws IOException {
    String id = Plans.run(lab, walls(1, "'repeats': 2")).id();
    assertThatThrownBy(() -> lab.studies().resume(id, 1, Person.OWNER))
        .hasMessageContaining("at least the 2");
    assertThat(lab.studies().resume(id, 5, Person.OWNER).planned()).isEqualTo(10);
    assertSameRows(Plans.awaitEnd(lab, id), Plans.run(lab, walls(1, "'repeats': 5")));
    assertThat(lab.studies().plan(id).repeats()).isEqualTo(5);
  }

  @Test
  void runsThatFinishedBeforeAKillCountThoughTheirRowsWereLost() throws IOException {
    Study study = Plans.run(lab, walls(1, "'repeats': 4"));
    Path record = rowsOf(study).resolveSibling("study.json");
    Files.writeString(record, Files.readString(record).replace("finished", "running"));
    List<String> rows = Files.readAllLines(rowsOf(study));
    Files.writeString(rowsOf(study), rows.get(0) + "\n" + rows.get(1).substring(0, 20));
    Files.setLastModifiedTime(rowsOf(study).resolveSibling("plan.json"), FileTime.fromMillis(0));
    lab.store().delete(study.runIds().get(2));

    assertThat(lab.studies().record(study.id()))
        .extracting(StudyRecord::status, StudyRecord::done)
        .containsExactly(Status.INTERRUPTED, 7);
    lab.studies().resume(study.id(), null, Person.OWNER);
    assertSameRows(Plans.awaitEnd(lab, study.id()), Plans.run(lab, walls(1, "'repeats': 4")));
  }

  @Test
  void aStudyGoesOnWhenItsWorkerIsKilled() throws IOException {
    String plan = walls(30, "'repeats': 500, 'record': 'summary'");
    String id = Plans.start(lab, plan, AKI);
    Plans.awaitDone(lab, id, 1);
    ProcessHandle.of(lab.workers().run(AKI, new Pid())).orElseThrow().destroyForcibly();
    assertSameRows(Plans.awaitEnd(lab, id), Plans.run(lab, plan));
  }

  public record Pid() implements Job<Long> {
    @Override
    public Long run(Work work) {
      return ProcessHandle.current().pid();
    }
  }

  private void assertSameRows(Study one, Study other) throws IOException {
    assertThat(one.record().status()).isEqualTo(Status.FINISHED);
    String runId = "\"id\":\"[^\"]+\"";
    assertThat(Files.readString(rowsOf(one)).replaceAll(runId, ""))
        .isEqualTo(Files.readString(rowsOf(other)).replaceAll(runId, ""));
    assertThat(one.results(0).comparison().toString())
        .isEqualTo(other.results(0).comparison().toString());
  }

  @Test
  void aRunThatFailsByItselfLeavesTheOthersToRun() {
    Study study =
        Plans.run(
            lab,
            "{'task': {'type': 'reach-wall', 'episodes': 3000, 'extraSensors': 6}, 'repeats': 1, 'record': 'summary', 'arms': [{'learner': ['weighted-average', 'scripted']}]}");
    assertThat(study.record().endReason()).contains("Some of its runs failed", "states");
    assertThat(study.results(0).comparison().arms())
        .extracting(ArmSummary::finished)
        .containsExactly(0, 1);
  }

  @Test
  void damageHidesNeitherOtherRowsNorOtherStudies() throws IOException {
    Study torn = Plans.run(lab, walls(1, "'repeats': 3, 'record': 'summary'"));
    Study broken = Plans.run(lab, walls(1, "'repeats': 1, 'record': 'summary'"));
    String rows = Files.readString(rowsOf(torn));
    Files.writeString(rowsOf(torn), rows.substring(0, rows.length() - 9));
    Files.writeString(rowsOf(broken).resolveSibling("study.json"), "");
    Files.writeString(data.resolve("studies/notes.txt"), "mine");
    try (Lab other = Labs.open(data)) {
      Studies.Page page = other.studies().page(null, 10, Person.OWNER);
      assertThat(page.studies()).extracting(StudyRecord::id).containsExactly(torn.id());
      assertThat(page.problems().toString()).contains("notes.txt", broken.id());
      assertThat(Plans.open(other, torn.id()).results(0).comparison().warnings().toString())
          .contains("Only 5 of the 6");
      other.studies().delete(broken.id(), Person.OWNER);
      assertThat(rowsOf(broken).getParent()).doesNotExist();
    }
  }

  @Test
  void deletingAStudyDeletesItsRunsAndNoOthers() throws IOException {
    String kept = Labs.run(lab, Labs.walls(0.1, "sga", "")).id();
    lab.studies().delete(Plans.run(lab, walls(0.1, "'repeats': 2")).id(), Person.OWNER);
    assertThat(lab.studies().page(null, 10, Person.OWNER).studies()).isEmpty();
    try (Stream<Path> runs = Files.list(data.resolve("runs"))) {
      assertThat(runs).containsExactly(data.resolve("runs").resolve(kept));
    }
  }

  @Test
  void armsAreNotNamedByTheirTasksDescriptions() {
    List<String> ids = new ArrayList<>();
    for (String task : List.of("follow-line", "follow-wall")) {
      String request =
          "{'task': {'type': '%s', 'minutes': 0.1}, 'speed': 'max', 'learner': 'random'}"
              .formatted(task);
      ids.add(Labs.run(lab, Labs.request(request)).id());
    }
    assertThat(PickedRuns.compare(Work.inThisProcess(lab.data(), this), ids, 0).arms())
        .allSatisfy(arm -> assertThat(arm.name()).contains("Follow").doesNotContain("about="));
  }

  @Test
  void pickedRunsAreGroupedByTheirSettings() {
    List<String> ids = new ArrayList<>();
    for (String learner :
        List.of("{'type': 'sga', 'alpha': 0.1}", "{'type': 'sga', 'alpha': 0.2}", "'random'")) {
      for (int seed : List.of(1, learner.contains("random") ? 1 : 2)) {
        String request =
            "{'task': {'type': 'wall-avoidance', 'minutes': 1}, 'speed': 'max', 'learner': %s, 'seed': %d}"
                .formatted(learner, seed);
        ids.add(Labs.run(lab, Labs.request(request)).id());
      }
    }
    Comparison comparison =
        PickedRuns.compare(Work.inThisProcess(lab.data(), this), ids, 0).comparison();
    assertThat(comparison.arms())
        .extracting(ArmSummary::name)
        .containsExactly("sga alpha=0.1", "sga alpha=0.2", "random");
    assertThat(comparison.arms()).extracting(ArmSummary::finished).containsOnly(2);
    assertThat(comparison.warnings().toString()).contains("same seed twice");
  }
}
