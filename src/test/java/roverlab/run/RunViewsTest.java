package roverlab.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.settings.Json;
import roverlab.store.PolicyView;
import roverlab.store.RunRecord;
import roverlab.store.StoredFiles;

class RunViewsTest {
  @TempDir Path data;
  private Lab lab;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
  }

  private static Figure figure(Charts charts, String id) {
    return charts.figures().stream()
        .filter(figure -> figure.id().equals(id))
        .findAny()
        .orElseThrow();
  }

  private static List<Double> values(Charts charts, String id) {
    return figure(charts, id).series().getFirst().points().stream().map(Figure.Point::y).toList();
  }

  @Test
  void earlyPointsNeverChangeAndAPartialMinuteIsMarked() {
    RunRecord whole = Labs.run(lab, Labs.walls(10, "q-learning", ""));
    Charts longer = Labs.charts(lab, whole.id());
    Charts shorter = Labs.charts(lab, Labs.run(lab, Labs.walls(4.5, "q-learning", "")).id());

    assertThat(values(longer, "score"))
        .isEqualTo(whole.summary().curve())
        .startsWith(values(shorter, "score").subList(0, 4).toArray(Double[]::new));
    assertThat(figure(shorter, "score").series().getFirst().partialEnd()).isTrue();
    assertThat(figure(longer, "score").series().getFirst().partialEnd()).isFalse();
    assertThat(shorter.stepAt().get("score")).containsExactly(1L, 121L, 241L, 361L, 481L);
    assertThat(
            figure(longer, "action-share").series().stream()
                .mapToDouble(series -> series.points().get(3).y())
                .sum())
        .isCloseTo(1, within(1e-5));
  }

  @Test
  void theSecondPapersChartsCoverTheFirstEpisodeAndEachEpisodesEnd() {
    RunRecord run =
        Labs.run(
            lab,
            Labs.request(
                "{'task': 'reach-wall', 'learner': 'importance', 'speed': 'max', 'seed': 1}"));
    Charts charts = Labs.charts(lab, run.id());

    assertThat(values(charts, "actions")).isEqualTo(run.summary().curve()).hasSize(100);
    assertThat(charts.stepAt().get("importance-first-episode").getLast())
        .isEqualTo(run.summary().curve().getFirst().longValue());
    assertThat(values(charts, "importance-first-episode").getFirst())
        .as("undefined is a gap")
        .isNaN();
    assertThat(values(charts, "importance"))
        .hasSize(100)
        .last()
        .isEqualTo(run.summary().importance().get("A"));
    assertThat(charts.policy().cells()).hasSize(121);
  }

  @Test
  void aLongRunsChartsStaySmallAndKeepItsTotal() {
    RunRecord run =
        Labs.run(
            lab,
            Labs.request(
                "{'task': {'type': 'wall-avoidance', 'minutes': 1200}, 'learner': {'type': 'random', 'stepSeconds': 20}, 'speed': 'max'}"));
    Charts charts = Labs.charts(lab, run.id());

    assertThat(charts.figures())
        .allSatisfy(
            figure -> assertThat(figure.series().getFirst().points().size()).isBetween(128, 512));
    assertThat(4 * values(charts, "score").stream().mapToDouble(y -> y).sum())
        .isCloseTo(run.summary().total(), within(0.01));
  }

  @Test
  void aSpinningRobotAndADeadSensorAreNamed() {
    RunRequest base = Labs.walls(30, "sga", "");
    long seed =
        LongStream.range(1, 50)
            .filter(each -> Trial.simulated(base.task(), base.learner(), each).runToEnd().spins())
            .findFirst()
            .orElseThrow();
    String spinning =
        Labs.run(
                lab,
                new RunRequest(
                    base.task(),
                    base.learner(),
                    "",
                    seed,
                    base.on(),
                    base.speed(),
                    false,
                    null,
                    true,
                    null))
            .id();
    String dead =
        Labs.run(
                lab,
                Labs.request(
                    "{'task': {'type': 'wall-avoidance', 'minutes': 5, 'fault': 'left-sensor-dead'}, 'learner': 'scripted', 'speed': 'max', 'seed': 1}"))
            .id();

    assertThat(Labs.charts(lab, spinning).notices())
        .map(Text::toString)
        .anyMatch(notice -> notice.contains("spinning"));
    assertThat(Labs.charts(lab, dead).notices())
        .map(Text::toString)
        .singleElement()
        .asString()
        .contains("“left” has not changed");
    assertThat(Labs.charts(lab, Labs.run(lab, Labs.walls(5, "scripted", "")).id()).notices())
        .isEmpty();
  }

  @Test
  void aMomentIsTheSameWhicheverWayItIsReached() throws IOException {
    String id = Labs.run(lab, Labs.walls(10, "sga", "")).id();
    Moments.Moment first = Labs.moment(lab, id, 600);
    Moments.Moment last = Labs.moment(lab, id, 99_999);

    assertThat(Labs.moment(lab, id, 600)).isEqualTo(first);
    assertThat(first.policy())
        .isEqualTo(Labs.charts(lab, Labs.run(lab, Labs.walls(5, "sga", "")).id()).policy());
    assertThat(last.policy()).isEqualTo(Labs.charts(lab, id).policy()).isNotEqualTo(first.policy());
    ByteArrayOutputStream range = new ByteArrayOutputStream();
    lab.views().writeSteps(lab.store().get(id), 599, 2, Person.OWNER, range);
    JsonNode steps = Json.parse(range.toByteArray()).get("steps");
    assertThat(steps.findValuesAsText("n")).containsExactly("600", "601");
    assertThat(steps.get(0)).isEqualTo(Json.parse(Json.write(first.step())));
  }

  @Test
  void aRunThatTodaysLearnerWouldNotMakeShowsItsStoredPolicyAndSaysSo() throws IOException {
    String id = Labs.run(lab, Labs.walls(10, "sga", "")).id();
    PolicyView atStep256 = Labs.moment(lab, id, 256).policy();
    PolicyView atTheEnd = Labs.charts(lab, id).policy();
    StoredFiles.editRecord(
        lab.store().folder(id), run -> run.withObjectProperty("learner").put("alpha", 0.9));

    Moments.Moment moment = Labs.moment(lab, id, 600);

    assertThat(moment.step().n()).isEqualTo(600);
    assertThat(moment.policy()).isEqualTo(atStep256);
    assertThat(moment.notice().toString()).contains("stored at step 256");
    assertThat(Labs.charts(lab, id).policy()).isEqualTo(atTheEnd);
  }
}
