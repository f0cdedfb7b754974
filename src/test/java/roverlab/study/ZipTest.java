package roverlab.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Refusal;
import roverlab.lab.Lab;
import roverlab.lab.Labs;
import roverlab.people.Person;
import roverlab.run.Replay;
import roverlab.settings.Json;
import roverlab.store.Sha256;
import roverlab.store.Status;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyFolder;
import roverlab.study.plan.Presets;

class ZipTest {
  private static byte[] zip;
  private static String report;

  @TempDir Path around;
  private Lab laptop;

  @BeforeAll
  static void export(@TempDir Path data) throws IOException {
    try (Lab robot = Labs.open(data)) {
      Study study =
          Plans.run(
              robot,
              "{'name': '実験', 'task': {'type': 'wall-avoidance', 'minutes': 1.5}, 'repeats': 2, 'arms': [{'name': '=学習,1', 'learner': {'type': 'sga', 'baseline': [-2, 0]}}]}");
      zip = Plans.zip(robot, study);
      report = Plans.report(study);
    }
  }

  @BeforeEach
  void open() throws IOException {
    laptop = Labs.open(Files.createDirectory(around.resolve("data")));
  }

  @AfterEach
  void close() {
    laptop.close();
  }

  private Study take(byte[] bytes) throws IOException {
    return Plans.open(
        laptop, laptop.studies().importZip(new ByteArrayInputStream(bytes), Person.OWNER).id());
  }

  private static Map<String, byte[]> files() throws IOException {
    return files(zip);
  }

  private static Map<String, byte[]> files(byte[] zip) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        files.put(entry.getName(), in.readAllBytes());
      }
    }
    return files;
  }

  private static byte[] zipped(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream made = new ZipOutputStream(out)) {
      for (var file : files.entrySet()) {
        made.putNextEntry(new ZipEntry(file.getKey()));
        made.write(file.getValue());
      }
    }
    return out.toByteArray();
  }

  private static byte[] with(String path, byte[] content) throws IOException {
    Map<String, byte[]> files = files();
    files.compute(path, (_, _) -> content);
    return zipped(files);
  }

  /** Changes a file and the manifest to match, so that only the checks of meaning are left. */
  private static byte[] forged(String path, String content) throws IOException {
    Map<String, byte[]> files = files();
    files.put(path, content.getBytes(UTF_8));
    JsonNode manifest = Json.parse(files.get("manifest.json"));
    ((ObjectNode) manifest.get("sha256"))
        .put(path, HexFormat.of().formatHex(Sha256.newDigest().digest(files.get(path))));
    files.put("manifest.json", manifest.toString().getBytes(UTF_8));
    return zipped(files);
  }

  private static String text(String path) throws IOException {
    return new String(files().get(path), UTF_8);
  }

  private List<Path> everything() throws IOException {
    try (Stream<Path> paths = Files.walk(around)) {
      return paths.sorted().toList();
    }
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    List<Path> before = everything();
    assertThatThrownBy(() -> take(bytes)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    assertThat(everything()).isEqualTo(before);
  }

  @Test
  void anotherLabShowsTheSameStudyAndItsRunsReplay() throws IOException {
    Study study = take(zip);
    assertThat(Plans.report(study)).isEqualTo(report);
    assertThat(study.runIds())
        .hasSize(4)
        .allMatch(id -> Replay.verify(laptop.store(), id).agrees());
    assertRefused(zip, "already in this lab");
  }

  @Test
  void itHoldsTidyTablesAndFigures() throws IOException {
    assertThat(files())
        .containsKeys("plan.json", "figures/curve.svg", "figures/curve.csv", "manifest.json");
    assertThat(text("tables/runs.csv").lines())
        .hasSize(5)
        .element(1)
        .asString()
        .startsWith("\"'=学習,1 baseline=-2\",-2,1,1,");
    assertThat(text("tables/curves.csv"))
        .startsWith("\uFEFFarm,repeat,seed,id,minute,score,reward,partial\r\n");
    assertThat(text("tables/curves.csv").lines().skip(1).map(line -> line.endsWith(",1")))
        .containsExactly(false, true, false, true, false, true, false, true);
  }

  @Test
  void theFirstPapersPresetGivesEachRunsReward() throws IOException {
    Map<String, byte[]> files = presetZip("real-environment");
    for (int arm = 0; arm < 3; arm++) {
      List<String> lines =
          new String(files.get("figures/reward-" + arm + ".csv"), UTF_8).lines().toList();
      assertThat(lines.getFirst()).endsWith("Minute,Own reward per minute,low,high,partial,seed");
      assertThat(lines)
          .hasSize(1 + 5 * 30)
          .last()
          .asString()
          .startsWith("Seed 5,0,30,")
          .endsWith(",5");
    }
    assertThat(new String(files.get("figures/curve.svg"), UTF_8))
        .contains("Three learners in a real environment (study ", "Random play");
  }

  @Test
  void theSecondPapersPresetGivesMeanImportanceAndStateCounts() throws IOException {
    Map<String, byte[]> files = presetZip("sensor-importance");
    assertThat(files)
        .containsKeys(
            "figures/mean.svg",
            "figures/importance-first-episode.svg",
            "figures/states-first-episode.svg");
    assertThat(lastOf(files, "importance-by-episode", "importance: A (20 runs)"))
        .isBetween(0.8, 1.0);
    assertThat(lastOf(files, "importance-by-episode", "importance: B (20 runs)"))
        .isBetween(0.0, 0.2);
    assertThat(lastOf(files, "states-by-episode", "importance: B (20 runs)")).isLessThan(2);
    assertThat(lastOf(files, "states-by-episode", "weighted-average: B (20 runs)")).isEqualTo(11);
  }

  private Map<String, byte[]> presetZip(String name) throws IOException {
    return files(Plans.zip(laptop, Plans.run(laptop, Presets.find(name).orElseThrow().toString())));
  }

  private static double lastOf(Map<String, byte[]> files, String figure, String series) {
    List<String> lines =
        new String(files.get("figures/" + figure + ".csv"), UTF_8)
            .lines()
            .filter(line -> line.startsWith(series))
            .toList();
    return Double.parseDouble(lines.getLast().split(",", -1)[3]);
  }

  @Test
  void itSurvivesBeingUnzippedAndZippedAgain() throws IOException {
    Map<String, byte[]> again = new LinkedHashMap<>();
    for (var file : List.copyOf(files().entrySet()).reversed()) {
      again.put("実験/" + file.getKey(), file.getValue());
      again.put("__MACOSX/実験/._" + file.getKey(), new byte[1]);
    }
    assertThat(Plans.report(take(zipped(again)))).isEqualTo(report);
  }

  @Test
  void oneExportedMidWayArrivesAsInterrupted() throws IOException {
    Study study = take(forged("study.json", text("study.json").replace("finished", "running")));
    assertThat(study.record().status()).isEqualTo(Status.INTERRUPTED);
  }

  @Test
  void aBadZipIsRefusedWithNothingWritten() throws IOException {
    String run =
        files().keySet().stream()
            .filter(path -> path.endsWith("run.json"))
            .findFirst()
            .orElseThrow();
    assertRefused(with("../outside.txt", new byte[1]), "leads outside");
    assertRefused(with("..\\outside.txt", new byte[1]), "leads outside");
    assertRefused(with(around.resolve("outside.txt").toString(), new byte[1]), "leads outside");
    assertRefused(with("runs.jsonl", new byte[40 << 20]), "unpacks to over");
    assertRefused(with("ignored.bin", new byte[40 << 20]), "unpacks to over");
    assertRefused(with("copy/study.json", new byte[1]), "study.json twice");
    assertRefused(with("runs.jsonl", new byte[1]), "runs.jsonl is missing from the zip, or is not");
    assertRefused(with(run, null), "run.json is missing");
    assertRefused(with("manifest.json", "{\"format\": 2}".getBytes(UTF_8)), "newer roverlab");
    assertRefused(
        with("manifest.json", text("manifest.json").replaceFirst("000001-", "../").getBytes(UTF_8)),
        "manifest");
    assertRefused("not a zip".getBytes(UTF_8), "not the zip of a study");
    assertRefused(Arrays.copyOf(zip, 100), "cut short");
    assertRefused(
        forged("runs.jsonl", text("runs.jsonl").replace("\"arm\":1", "\"arm\":2")), "runs.jsonl");
    assertRefused(
        forged(run, text(run).replace("\"steps\":180", "\"steps\":181")), "damaged at step 181");
  }

  @Test
  void mangledBytesAreRefusedOrChangeNothing() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 60; trial++) {
      byte[] mangled =
          Arrays.copyOf(zip, trial % 4 == 0 ? 1 + random.nextInt(zip.length) : zip.length);
      mangled[random.nextInt(trial % 3 == 0 ? Math.min(40, mangled.length) : mangled.length)] =
          (byte) random.nextInt();
      Study study = takeOrRefuse(mangled);
      if (study != null) {
        assertThat(Plans.report(study)).isEqualTo(report);
        laptop.studies().delete(study.id(), Person.OWNER);
      }
    }
  }

  @Test
  void mangledValuesAreRefusedOrGiveAStudyThatOpens() throws IOException {
    List<String> odd =
        List.of("null", "-1", "0", "1e999", "99999999999", "\"x\"", "[]", "{}", "true", "[null]");
    Pattern value = Pattern.compile("(?<=:) ?(\"[^\"]*\"|[-\\w.]+|\\[[^\\[\\]{]*]|\\{[^{}]*})");
    Random random = new Random(2);
    for (int trial = 0; trial < 200; trial++) {
      String path = StudyFolder.FILES.get(trial % 4);
      String text = text(path);
      List<MatchResult> values = value.matcher(text).results().toList();
      MatchResult at = values.get(random.nextInt(values.size()));
      String mangled =
          text.substring(0, at.start())
              + odd.get(random.nextInt(odd.size()))
              + text.substring(at.end());
      Study study = takeOrRefuse(forged(path, mangled));
      if (study != null) {
        assertThat(Json.parse(Plans.report(study)).path("arms")).hasSize(2);
        assertThat(Plans.zip(laptop, study)).isNotEmpty();
        laptop.studies().delete(study.id(), Person.OWNER);
      }
    }
  }

  private Study takeOrRefuse(byte[] bytes) throws IOException {
    List<Path> before = everything();
    try {
      return take(bytes);
    } catch (Refusal refusal) {
      assertThat(everything()).isEqualTo(before);
      return null;
    }
  }
}
