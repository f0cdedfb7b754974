package roverlab.web.runs;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.Stream;
import roverlab.lab.Lab;
import roverlab.language.Language;
import roverlab.library.TaskNames;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.run.Charts;
import roverlab.run.Description;
import roverlab.run.Feed;
import roverlab.run.LabelledPolicy;
import roverlab.run.Moments;
import roverlab.run.Pace;
import roverlab.run.RunRequest;
import roverlab.run.RunSearch;
import roverlab.run.RunViews;
import roverlab.settings.Names;
import roverlab.settings.Settings;
import roverlab.store.Durable;
import roverlab.store.History;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.StoredStep;
import roverlab.web.http.Call;
import roverlab.web.http.Conversation;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;

/** The run API. */
public final class RunRoutes implements Routes.Group {
  private static final String RUN = "/api/runs/{id}";
  private static final int USUAL_PAGE = 50;
  private static final int USUAL_STEPS = 1000;
  private static final long LARGEST_STEP = (1L << 53) - 1;

  private final Lab lab;

  /** Describes what {@link History#writeSteps} streams. */
  record Steps(List<StoredStep> steps) {}

  /** Describes what {@link History#writeJson} streams. */
  record WholeHistory(RunRecord run, List<StoredStep> steps) {}

  public RunRoutes(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes
        .post("/api/runs", Role.OPERATOR, "Start a run, or queue it for the robot", this::start)
        .takes(RunRequest.class)
        .replies(201, RunRecord.class);
    RunFilters.describedIn(
            routes.get(
                "/api/runs", Role.VIEWER, "List or search the runs, newest first", this::page))
        .query("limit", int.class, "Runs on a page: 50 unless given, 500 at most.")
        .query("after", String.class, "The previous page's next.")
        .replies(RunPage.class);
    routes.get(RUN, Role.VIEWER, "One run", call -> call.json(run(call))).replies(RunRecord.class);
    routes
        .patch(RUN, Role.OPERATOR, "Change a run's name or note", this::describe)
        .takes(Description.class)
        .replies(RunRecord.class);
    routes.delete(RUN, Role.OPERATOR, "Delete a run that has ended", this::delete);
    routes
        .post(
            RUN + "/stop",
            Role.OPERATOR,
            "Stop a run, or take it out of the queue",
            call -> call.json(lab.stop(id(call), call.person())))
        .replies(RunRecord.class);
    routes
        .post(
            RUN + "/rerun",
            Role.OPERATOR,
            "Start a new run with the same settings and seed",
            call -> created(call, lab.rerun(id(call), call.person())))
        .replies(201, RunRecord.class);
    routes
        .get(
            RUN + "/history.json",
            Role.VIEWER,
            "The run as run.json holds it, and every step",
            this::historyJson)
        .replies(WholeHistory.class);
    routes
        .get(RUN + "/history.csv", Role.VIEWER, "Every step, one row each", this::historyCsv)
        .repliesFile("text/csv");
    routes
        .get(RUN + "/steps", Role.VIEWER, "A range of steps", this::steps)
        .query("after", long.class, "Begin with the step after this one.")
        .query("limit", int.class, "Steps at most: 1,000 unless given, up to 5,000.")
        .replies(Steps.class);
    routes
        .get(
            RUN + "/moments/{n}",
            Role.VIEWER,
            "Step n, or the nearest, and the policy just after it",
            this::moment)
        .query("x", String.class, "A sensor to show the policy over; by default the first.")
        .query("y", String.class, "Another; by default the second.")
        .replies(Moments.Moment.class);
    routes
        .get(
            RUN + "/charts",
            Role.VIEWER,
            "The run's charts, binned, and its totals",
            call ->
                call.reply(
                    Route.JSON,
                    out ->
                        lab.views()
                            .writeCharts(
                                run(call).id(), call.person(), call.view().language(), out)))
        .replies(Charts.class);
    routes
        .get(
            RUN + "/policy",
            Role.VIEWER,
            "All that the learner had learned at the end",
            call ->
                call.reply(
                    Route.JSON, out -> lab.views().writePolicy(run(call).id(), call.person(), out)))
        .replies(LabelledPolicy.class);
    routes
        .socket(
            RUN + "/live",
            Role.VIEWER,
            "Every step once and in order, and the run's status",
            this::live)
        .query(
            "after",
            long.class,
            "Begin with the step after this one; if negative, with that many of the latest.")
        .query("charts", boolean.class, "Send charts messages too.")
        .query(
            "learning", boolean.class, "Send the learner's numbers too, and whether it is paused.");
    declarePace(routes, Pace.PAUSE, "Pause a simulated run");
    declarePace(routes, Pace.STEP, "Let a simulated run take one step, and pause it");
    declarePace(routes, Pace.RESUME, "Let a paused run go on");
  }

  private void start(Call call) throws IOException {
    JsonNode request = TaskNames.expand(call.body(), lab.tasks());
    created(call, lab.start(Settings.read(RunRequest.class, request), call.person()));
  }

  private static void created(Call call, RunRecord run) {
    call.status(201).header("Location", "/api/runs/" + run.id()).json(run);
  }

  private void page(Call call) throws IOException {
    int limit = (int) call.query("limit", USUAL_PAGE, 1, RunViews.MAX_PAGE);
    RunSearch search = RunFilters.of(call).search(call.person());
    call.reply(
        Route.JSON,
        out ->
            lab.views().writePage(search, call.query("after"), limit, call.view().language(), out));
  }

  /** What is left out stays as it was. */
  private void describe(Call call) throws IOException {
    JsonNode body = call.body();
    Description asked = Settings.read(Description.class, body);
    List<String> given = body.propertyStream().map(Map.Entry::getKey).toList();
    RunRecord run = run(call);
    Description changed =
        new Description(
            Names.match("name", given).isPresent() ? asked.name() : run.name(),
            Names.match("note", given).isPresent() ? asked.note() : run.note());
    call.json(lab.runs().describe(run.id(), changed, call.person()));
  }

  private void delete(Call call) {
    lab.runs().delete(id(call), call.person());
    call.noContent();
  }

  private void historyJson(Call call) throws IOException {
    RunRecord run = run(call);
    History.writeJson(lab.store(), run, call.download(Route.JSON, fileName(run) + ".json"));
  }

  private void historyCsv(Call call) throws IOException {
    RunRecord run = run(call);
    lab.views()
        .writeCsv(
            run, call.person(), call.download("text/csv; charset=utf-8", fileName(run) + ".csv"));
  }

  private void steps(Call call) throws IOException {
    long after = call.query("after", 0, 0, LARGEST_STEP);
    int limit = (int) call.query("limit", USUAL_STEPS, 1, RunViews.MAX_STEPS_AT_ONCE);
    call.reply(
        Route.JSON, out -> lab.views().writeSteps(run(call), after, limit, call.person(), out));
  }

  private void moment(Call call) throws IOException {
    long n = Call.whole("n", call.path("n"), 0, LARGEST_STEP);
    List<String> sensors = Stream.of("x", "y").map(call::query).filter(Objects::nonNull).toList();
    call.reply(
        Route.JSON,
        out ->
            lab.views()
                .writeMoment(
                    run(call).id(), n, sensors, call.person(), call.view().language(), out));
  }

  private void declarePace(Routes routes, Pace pace, String summary) {
    routes
        .post(
            RUN + "/" + Names.of(pace),
            Role.OPERATOR,
            summary,
            call -> call.json(lab.runs().pace(id(call), pace, call.person())))
        .replies(Pace.State.class);
  }

  private Conversation live(Call call) {
    String id = run(call).id();
    long after = call.query("after", 0, -LARGEST_STEP, LARGEST_STEP);
    boolean charts = call.flag("charts");
    Supplier<String> learning =
        call.flag("learning") ? () -> lab.runs().liveLearning(id) : () -> "";
    Person person = call.person();
    Language language = call.view().language();
    return out -> {
      lab.feed().follow(id, after, charts, new Watcher(out, person, language, learning));
      // Closing is left to the client, to which a close would look like a lost connection.
      new CountDownLatch(1).await();
    };
  }

  private RunRecord run(Call call) {
    return lab.store().get(id(call));
  }

  private static String id(Call call) {
    return call.path("id");
  }

  private static String fileName(RunRecord run) {
    return run.name().isBlank() ? run.id() : run.id() + " " + run.name();
  }

  private record Watcher(
      Conversation.Outlet out, Person person, Language language, Supplier<String> learning)
      implements Feed.Viewer {
    @Override
    public String extra() {
      return learning.get();
    }

    @Override
    public void send(Durable.Content json) throws IOException {
      out.stream(json);
    }
  }
}
