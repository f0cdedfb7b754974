package roverlab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.hipparchus.stat.StatUtils;
import roverlab.people.Role;
import roverlab.store.Durable;
import roverlab.store.LiveSteps;
import roverlab.web.Browser;
import roverlab.web.TestServer;

/**
 * What a person waits for in Chromium, with the server in this process so that both share a clock.
 * With {@code --eight-hours} it also watches a run of that length at 60 times, for 8 minutes. It
 * prints rows of a Markdown table.
 */
public final class PageBenchmark {
  private static final int STARTS = 12;
  private static final int WARM_UP_STARTS = 3;
  private static final int WATCH_SECONDS = 30;

  /** Notes the wall-clock time just after the frame that first shows each step, and the charts. */
  private static final String PROBE =
      """
      window.probe = {steps: {}};
      const afterPaint = (then) => requestAnimationFrame(() => setTimeout(() => then(Date.now())));
      addEventListener("click", () => (sessionStorage.pressed = Date.now()), true);
      new MutationObserver((changes) => {
        for (const {attributeName, target} of changes) {
          // Steps are drawn inside a frame callback, so their paint comes before the next task.
          const n = target.dataset.step;
          if (attributeName === "data-step") setTimeout(() => (probe.steps[n] = Date.now()));
          if (target.id === "transport") afterPaint((at) => (probe.charted = at - sessionStorage.pressed));
        }
      }).observe(document, {subtree: true, attributeFilter: ["data-step", "hidden"]});
      """;

  private final Browser browser = new Browser();
  private final TestServer server;

  private PageBenchmark(TestServer server) {
    this.server = server;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path data = Files.createTempDirectory("roverlab-page");
    try (TestServer server = TestServer.start(data)) {
      PageBenchmark benchmark = new PageBenchmark(server);
      benchmark.signIn();
      benchmark.startToCharted();
      benchmark.realTime();
      if (List.of(args).contains("--eight-hours")) {
        benchmark.eightHours();
      }
    } finally {
      Durable.deleteTree(data);
    }
    System.exit(0);
  }

  private void signIn() {
    browser.laptop();
    browser
        .driver()
        .executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", PROBE));
    browser.open(server.link(Role.OWNER, "/"));
  }

  private void startToCharted() {
    List<Double> times = new ArrayList<>();
    for (int each = 0; each < WARM_UP_STARTS + STARTS; each++) {
      browser.open(server.url("/"));
      browser.select("#field-learner", "q-learning");
      browser.click("input[name=speed][value=max]");
      browser.find("#start-button").click();
      browser.await("the charts", () -> browser.script("return window.probe?.charted") != null);
      times.add(number("return probe.charted"));
    }
    report(
        "Start to stored and charted, 30 minutes at full speed",
        times.subList(WARM_UP_STARTS, times.size()),
        1000);
  }

  private void realTime() throws InterruptedException {
    String id = start("'minutes': 10", "1");
    report("Step to pixels, real time", stepsToPixels(id), 100);
    server.owner().post("/api/runs/" + id + "/stop").expect(200);
  }

  private void eightHours() throws InterruptedException {
    String id = start("'minutes': 500", "60");
    report("Step to pixels, at 60 times, first half hour", stepsToPixels(id), 100);
    LiveSteps log = server.lab().store().liveSteps(id);
    for (int hours : List.of(1, 2, 4, 7)) {
      while (log.steps() < hours * 7200L) {
        Thread.sleep(1000);
      }
      browser.script("probe.steps = {}");
      browser.driver().executeCdpCommand("HeapProfiler.collectGarbage", Map.of());
      Object heap =
          browser.driver().executeCdpCommand("Runtime.getHeapUsage", Map.of()).get("usedSize");
      System.out.printf(
          "| Page after %d h of robot time | script heap %.1f MB, %.0f elements | flat |%n",
          hours,
          ((Number) heap).doubleValue() / 1e6,
          number("return document.querySelectorAll('*').length"));
    }
    Thread.sleep(TimeUnit.SECONDS.toMillis(WATCH_SECONDS));
    report("Step to pixels, at 60 times, last half hour of 8", stepsToPixels(id), 100);
  }

  private String start(String length, String speed) {
    String body =
        "{'task': {'type': 'wall-avoidance', %s}, 'learner': 'q-learning', 'speed': %s}"
            .formatted(length, speed);
    String id =
        server
            .owner()
            .post("/api/runs", body.replace('\'', '"'))
            .expect(201)
            .json()
            .path("id")
            .asText();
    browser.open(server.url("/runs/" + id));
    browser.find("figure[data-id=score]");
    return id;
  }

  /** For every step, from its publication to the first frame that shows it or a later one. */
  private List<Double> stepsToPixels(String id) throws InterruptedException {
    LiveSteps log = server.lab().store().liveSteps(id);
    Map<Long, Long> published = new HashMap<>();
    long until = System.currentTimeMillis() + TimeUnit.SECONDS.toMillis(WATCH_SECONDS);
    for (long n = log.steps(); System.currentTimeMillis() < until; ) {
      log.awaitNews(n, Duration.ofSeconds(1));
      while (n < log.steps()) {
        published.put(++n, System.currentTimeMillis());
      }
    }
    Thread.sleep(1000);
    var shown = new TreeMap<Long, Long>();
    ((Map<?, ?>) browser.script("return probe.steps"))
        .forEach((n, at) -> shown.put(Long.valueOf((String) n), (Long) at));
    return published.entrySet().stream()
        .map(step -> (double) (shown.ceilingEntry(step.getKey()).getValue() - step.getValue()))
        .toList();
  }

  private double number(String script) {
    return ((Number) browser.script(script)).doubleValue();
  }

  private static void report(String what, List<Double> milliseconds, int target) {
    double[] all = milliseconds.stream().mapToDouble(Double::doubleValue).toArray();
    System.out.printf(
        "| %s | median %.0f ms, p99 %.0f ms, worst %.0f ms of %d | under %d ms |%n",
        what,
        StatUtils.percentile(all, 50),
        StatUtils.percentile(all, 99),
        StatUtils.max(all),
        all.length,
        target);
  }
}
