package roverlab.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.run.Replay;
import roverlab.settings.Json;
import roverlab.web.Await;

class RunStoreTest {
  @TempDir Path data;
  private Lab lab;
  private RunStore store;

  @BeforeEach
  void open() {
    lab = Labs.open(data);
    store = lab.store();
  }

  private RunFolder stored(double minutes) {
    return store.folder(Labs.run(lab, Labs.walls(minutes, "q-learning", "")).id());
  }

  private JsonNode history(String id) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    History.writeJson(store, store.get(id), out);
    return Json.MAPPER.readTree(out.toByteArray());
  }

  @Test
  void aHalfHourRunIsSmallAndItsDownloadsHoldEveryStoredStep() throws IOException {
    RunFolder run = stored(30);
    ByteArrayOutputStream csv = new ByteArrayOutputStream();
    History.writeCsv(store, store.get(run.id()), csv);
    List<String> rows = csv.toString(UTF_8).lines().toList();

    try (Stream<Path> files = Files.list(run.path())) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(150_000);
    }
    assertThat(history(run.id()).get("steps"))
        .containsExactlyElementsOf(StoredFiles.lines(run).stream().map(Json::parse).toList());
    assertThat(history(run.id()).get("run")).isEqualTo(Json.parse(run.path().resolve("run.json")));
    assertThat(rows).hasSize(3601);
    assertThat(rows.getFirst()).startsWith("n,t,seconds,episode,left,right,action,");
    assertThat(rows.getLast()).startsWith("3600,1800,0.5,1,");
    List<String> names = List.of(rows.getFirst().split(","));
    assertThat(names.stream().filter(name -> !History.bookkeeping(names).contains(name)))
        .containsExactly("left", "right");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{\"n\":131,\"t\":65", "\0\0\0\0\0\0", "{\"n\":131,\"t\0\0\0}\n{\"n\":140}\n"})
  void aCrashedRunOpensUpToItsLastWholeStep(String tail) throws IOException {
    RunFolder folder = stored(2);
    StoredFiles.asIfKilled(folder, 130, tail);
    byte[] steps = Files.readAllBytes(folder.path().resolve("steps.jsonl"));

    RunRecord run = store.get(folder.id());
    assertThat(run.status()).isEqualTo(Status.INTERRUPTED);
    assertThat(run.summary().curve()).hasSize(2);
    assertThat(history(run.id()).get("steps")).hasSize(130);
    assertThat(folder.readRecord().status()).isEqualTo(Status.INTERRUPTED);
    assertThat(folder.path().resolve("steps.jsonl")).hasBinaryContent(steps);
  }

  @Test
  void summingUpALongCrashedRunHoldsUpNeitherListsNorOtherRuns() throws Exception {
    RunFolder brief = stored(2);
    RunFolder slow = stored(60);
    StoredFiles.asIfKilled(brief, 130, "");
    StoredFiles.asIfKilled(slow, 7000, "");
    // A pipe gives the steps only when this test says so; the packed file stands for their size.
    Path steps = slow.path().resolve(RunFolder.STEPS);
    Path aside = Files.move(steps, slow.path().resolve(RunFolder.PACKED_STEPS));
    assertThat(new ProcessBuilder("mkfifo", steps.toString()).start().waitFor()).isZero();

    try {
      assertThat(CompletableFuture.supplyAsync(() -> store.page(_ -> true, null, 10).runs()))
          .succeedsWithin(Duration.ofMinutes(1))
          .extracting(runs -> runs.stream().map(RunRecord::status).toList())
          .isEqualTo(List.of(Status.RUNNING, Status.INTERRUPTED));
    } finally {
      Files.write(steps, Files.readAllBytes(aside));
    }
    Await.until(() -> slow.readRecord().status() == Status.INTERRUPTED, slow::toString);
    assertThat(store.get(slow.id()).summary().steps()).isEqualTo(7000);
  }

  @Test
  void whatCannotBeOpenedIsNamedAndLeftAloneWhileTheRestIsServed() throws IOException {
    List<RunFolder> runs = Stream.generate(() -> stored(0.1)).limit(6).toList();
    Files.writeString(runs.get(0).path().resolve("run.json"), "");
    Files.writeString(runs.get(1).path().resolve("run.json"), "{\"format\": 1, \"id\": \"00");
    StoredFiles.editRecord(runs.get(2), record -> record.put("format", 2));
    StoredFiles.editRecord(runs.get(3), record -> record.remove("shape"));
    Files.writeString(data.resolve("runs/notes.txt"), "mine");
    Files.writeString(data.resolve("holiday.jpg"), "mine");
    String newer = Files.readString(runs.get(2).path().resolve("run.json"));

    RunPage page = store.page(_ -> true, null, 10);
    assertThat(page.runs())
        .extracting(RunRecord::id)
        .containsExactly(runs.get(5).id(), runs.get(4).id());
    assertThat(page.problems()).hasSize(6);
    assertThat(page.problems().toString())
        .contains(
            "runs/notes.txt",
            "holiday.jpg",
            runs.get(2).id() + " was stored by a newer roverlab",
            runs.get(0).id(),
            runs.get(1).id(),
            runs.get(3).id());
    assertThat(runs.get(2).path().resolve("run.json")).hasContent(newer);

    lab.runs().delete(runs.get(0).id(), Person.OWNER);
    assertThat(store.page(_ -> true, null, 10).problems()).hasSize(5);
  }

  @Test
  void truncatedStepsAreChartedAsFarAsTheyGoAndNeverDownloadAsIfWhole() throws IOException {
    RunFolder run = stored(30);
    Path packed = run.path().resolve("steps.jsonl.gz");
    Files.write(packed, Arrays.copyOf(Files.readAllBytes(packed), (int) Files.size(packed) / 2));

    assertThat(Labs.charts(lab, run.id()).totals().steps()).isBetween(1000L, 2500L);
    assertThat(Labs.charts(lab, run.id()).notices())
        .map(Text::toString)
        .anyMatch(notice -> notice.contains("is damaged at step"));
    assertThatThrownBy(() -> history(run.id())).hasMessageContaining("is damaged at step");
  }

  @Test
  void aDeletionThatWasCutShortIsFinishedByTheNext() throws IOException {
    Path left = Files.move(stored(0.1).path(), data.resolve(".deleted-000001-abcdef"));
    lab.runs().delete(stored(0.1).id(), Person.OWNER);

    assertThat(left).doesNotExist();
    assertThat(data.resolve("runs")).isEmptyDirectory();
  }

  @Test
  void pagesCoverEveryRunOnceNewestFirstWhoeverWroteIt() throws IOException {
    List<String> ids = new ArrayList<>();
    for (int run = 0; run < 7; run++) {
      ids.addFirst(
          Labs.run(run % 2 == 0 ? lab : Labs.open(data), Labs.walls(0.1, "random", "")).id());
      if (run == 3) {
        Files.write(data.resolve(".runs-counter"), new byte[4]);
      }
    }
    List<String> paged = new ArrayList<>();
    String after = null;
    do {
      RunPage page = store.page(_ -> true, after, 3);
      page.runs().forEach(run -> paged.add(run.id()));
      after = page.next();
    } while (after != null);

    assertThat(paged).isEqualTo(ids);
  }

  @Test
  void randomDamageGivesARefusalOrAResultAndNothingElse() throws IOException {
    RunFolder run = stored(0.2);
    Files.write(run.path().resolve("steps.jsonl"), StoredFiles.lines(run));
    List<String> scraps =
        List.of("null", "[]", "{}", "-1", "1e999", "\"x\"", "99999999999", "0", "0.5", "true");
    Random random = new Random(6);
    int refused = 0;
    for (int attempt = 0; attempt < 600; attempt++) {
      Path file =
          run.path().resolve(List.of("run.json", "policy.json", "steps.jsonl").get(attempt % 3));
      String whole = Files.readString(file);
      var values =
          Pattern.compile("(?<=[:\\[])(\"[^\"]*\"|[^,\\]}\\[{]+|\\{[^{}]*}|\\[[^\\[\\]]*])")
              .matcher(whole)
              .results()
              .toList();
      var value = values.get(random.nextInt(values.size()));
      Files.writeString(
          file,
          whole.substring(0, value.start())
              + scraps.get(random.nextInt(scraps.size()))
              + whole.substring(value.end()));
      try {
        Lab fresh = Labs.open(data);
        fresh.views().page("x", null, 5);
        Labs.charts(fresh, run.id());
        History.writeCsv(
            fresh.store(), fresh.store().get(run.id()), OutputStream.nullOutputStream());
        Replay.verify(fresh.store(), run.id());
      } catch (Refusal refusal) {
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError(
            Files.readString(file).substring(Math.max(0, value.start() - 60), value.start() + 3),
            e);
      }
      Files.writeString(file, whole);
    }
    assertThat(refused).isBetween(100, 599);
  }

  @Test
  void aRunDeletedWhileItIsReadIsGoneNotDamaged() {
    RunFolder folder = stored(1);
    StepCursor steps = store.steps(folder.readRecord(), 0);
    store.delete(folder.id());

    assertThatThrownBy(folder::readRecord).hasMessageStartingWith("There is no run");
    assertThatThrownBy(folder.policy()::end).hasMessageStartingWith("There is no run");
    assertThatThrownBy(steps::next).hasMessageStartingWith("There is no run");
  }

  @Test
  void aPageOfVeryLongRunsEndsEarlyAndTheNextGoesOn() throws IOException {
    List<RunFolder> runs = Stream.generate(() -> stored(0.1)).limit(3).toList();
    for (RunFolder run : runs) {
      StoredFiles.editRecord(
          run, record -> record.withObjectProperty("summary").putPOJO("curve", new int[60_000]));
    }

    RunPage first = store.page(_ -> true, null, 50);
    assertThat(first.runs()).hasSize(2);
    assertThat(store.page(_ -> true, first.next(), 50).runs())
        .extracting(RunRecord::id)
        .containsExactly(runs.getFirst().id());
  }
}
