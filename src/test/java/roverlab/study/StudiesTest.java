package roverlab.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static roverlab.study.Plans.design;
import static roverlab.study.Plans.walls;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.RunRecord;
import roverlab.store.RunSummary;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyRecord;
import roverlab.study.conduct.Sweep;
import roverlab.study.plan.Design;
import roverlab.study.report.PickedRuns;
import roverlab.study.statistics.ArmSummary;
import roverlab.study.statistics.Comparison;
import roverlab.study.statistics.RunRow;
import roverlab.web.Await;

class StudiesTest {
  private static final Person AKI = new Person("a", "Aki", Role.OPERATOR);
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
    return study.rowsByArm().stream()
        .map(rows -> rows.stream().map(RunRow::summary).toList())
        .toList();
  }

  @Test
  void theNumberOfThreadsChangesNoByte() throws IOException {
    Design design = design(walls(2, "'repeats': 150, 'record': 'summary'"));
    List<String> stored = new ArrayList<>();
    for (int threads : List.of(1, 2, 7)) {
      Study study =
          Plans.awaitEnd(lab, lab.studies().simulate(design, Person.OWNER, threads).study().id());
      stored.add(Files.readString(rowsOf(study)) + study.comparison(0));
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
    assertThat(full.rowsByArm())
        .allSatisfy(rows -> assertThat(rows).extracting(RunRow::seed).containsExactly(40L, 41L));
    RunRecord again = Labs.awaitEnd(lab, lab.studies().rerun(brief.id(), 1, 2, AKI).id());
    assertThat(again.summary()).isEqualTo(summaries(brief).get(1).get(1));
  }

  @Test
  void aStudyReadsTheSameFromDisk() {
    Study study = Plans.run(lab, walls(1, "'repeats': 3, 'name': '学習'"));
    try (Lab other = Labs.open(data)) {
      assertThat(Plans.report(other.studies().open(study.id()))).isEqualTo(Plans.report(study));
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
    Study study = lab.studies().start(design(ENDLESS), AKI);
    Await.until(() -> study.progress().done() >= 2, () -> "no headway");
    assertThat(study.progress().secondsLeft()).isPositive();
    assertThatThrownBy(
            () -> lab.studies().cancel(study.id(), new Person("b", "Ben", Role.OPERATOR)))
        .hasMessageContaining("Only Aki");
    assertThatThrownBy(() -> lab.studies().delete(study.id(), AKI))
        .hasMessageContaining("Cancel study");
    assertThat(Labs.awaitEnd(lab, lab.start(Labs.walls(1, "sga", ""), AKI).id()).status())
        .isEqualTo(Status.FINISHED);

    lab.studies().cancel(study.id(), AKI);
    assertThat(study.record().status()).isEqualTo(Status.STOPPED);
    assertThat(Files.readAllLines(rowsOf(study))).hasSize(study.progress().done());
    assertThat(study.comparison(0).warnings().toString()).contains("of the 10000 planned runs");
  }

  @Test
  void studiesWaitTheirTurnWithinALimit() {
    assertThatThrownBy(() -> lab.studies().start(design(ENDLESS.replace("summary", "steps")), AKI))
        .hasMessageContaining("may store 200.0 MB");
    Design endless = design(ENDLESS);
    for (int i = 0; i < 2; i++) {
      Study study = lab.studies().start(endless, AKI);
      Await.until(() -> study.record().status() == Status.RUNNING, () -> "it never began");
    }
    assertThatThrownBy(() -> lab.studies().start(endless, AKI))
        .hasMessageContaining("2 of one operator");
    Study third = lab.studies().start(endless, Person.OWNER);
    assertThat(third.record().status()).isEqualTo(Status.QUEUED);
    assertThat(lab.studies().cancel(third.id(), Person.OWNER).record().status())
        .isEqualTo(Status.STOPPED);
    assertThat(third.progress().done()).isZero();
  }

  @Test
  void aRunThatFailsByItselfLeavesTheOthersToRun() {
    Study study =
        Plans.run(
            lab,
            "{'task': {'type': 'reach-wall', 'episodes': 3000, 'extraSensors': 6}, 'repeats': 1, 'record': 'summary', 'arms': [{'learner': ['weighted-average', 'scripted']}]}");
    assertThat(study.record().endReason()).contains("Some of its runs failed", "states");
    assertThat(study.comparison(0).arms()).extracting(ArmSummary::finished).containsExactly(0, 1);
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
      Studies.Page page = other.studies().page(null, 10);
      assertThat(page.studies()).extracting(StudyRecord::id).containsExactly(torn.id());
      assertThat(page.problems().toString()).contains("notes.txt", broken.id());
      assertThat(other.studies().open(torn.id()).comparison(0).warnings().toString())
          .contains("Only 5 of the 6");
      other.studies().delete(broken.id(), Person.OWNER);
      assertThat(rowsOf(broken).getParent()).doesNotExist();
    }
  }

  @Test
  void deletingAStudyDeletesItsRunsAndNoOthers() throws IOException {
    String kept = Labs.run(lab, Labs.walls(0.1, "sga", "")).id();
    lab.studies().delete(Plans.run(lab, walls(0.1, "'repeats': 2")).id(), Person.OWNER);
    assertThat(lab.studies().page(null, 10).studies()).isEmpty();
    try (Stream<Path> runs = Files.list(data.resolve("runs"))) {
      assertThat(runs).containsExactly(data.resolve("runs").resolve(kept));
    }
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
    Comparison comparison = PickedRuns.compare(lab.store(), ids, 0).figures().comparison();
    assertThat(comparison.arms())
        .extracting(ArmSummary::name)
        .containsExactly("sga alpha=0.1", "sga alpha=0.2", "random");
    assertThat(comparison.arms()).extracting(ArmSummary::finished).containsOnly(2);
    assertThat(comparison.warnings().toString()).contains("same seed twice");
  }
}
