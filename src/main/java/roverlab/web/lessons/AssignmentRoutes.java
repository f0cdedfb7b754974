package roverlab.web.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.lab.Lab;
import roverlab.lesson.Assignment;
import roverlab.lesson.Assignments;
import roverlab.lesson.Entry;
import roverlab.lesson.Gradebook;
import roverlab.lesson.MarksCsv;
import roverlab.lesson.OpenSettings;
import roverlab.lesson.ReadyLesson;
import roverlab.lesson.Standings;
import roverlab.lesson.Try;
import roverlab.library.TaskNames;
import roverlab.people.Role;
import roverlab.settings.Setting;
import roverlab.settings.Settings;
import roverlab.web.http.Call;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;

/** Assignments by API. */
public final class AssignmentRoutes implements Routes.Group {
  private static final String ALL = "/api/assignments";
  private static final String ONE = ALL + "/{id}";

  private final Lab lab;

  /** An assignment, with every default filled in. */
  public record Shown(
      String id,
      String name,
      @Nullable String brief,
      JsonNode task,
      JsonNode learner,
      List<String> open,
      int repeats,
      double robotSeconds,
      boolean hideNames,
      boolean closed) {
    static Shown of(Gradebook book) {
      Assignment it = book.assignment();
      ObjectNode given = it.rules().given();
      return new Shown(
          book.id(),
          it.name(),
          it.brief(),
          given.get(OpenSettings.TASK),
          given.get(OpenSettings.LEARNER),
          it.open(),
          it.repeats(),
          it.robotSeconds(),
          it.hideNames(),
          it.closed());
    }
  }

  /** Names one of the asker's runs. */
  public record OwnRun(
      @Setting(label = "Run", help = "The id of a run of your own.", max = 40) String run) {}

  record Entries(List<Entry> entries) {}

  public AssignmentRoutes(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes
        .post(
            ALL,
            Role.OWNER,
            "Set an assignment, or import an exported one",
            call ->
                create(
                    call,
                    Settings.read(Assignment.class, TaskNames.expand(call.body(), lab.tasks()))))
        .takes(Assignment.class)
        .replies(201, Shown.class);
    routes
        .post(
            "/api/lessons/{name}",
            Role.OWNER,
            "Set a ready lesson: exploration, reward or sensors",
            call -> create(call, ReadyLesson.named(call.path("name")).assignment()))
        .replies(201, Shown.class);
    routes
        .get(
            ALL,
            Role.VIEWER,
            "List the assignments, newest first",
            call -> call.json(lab.assignments().list()))
        .replies(Assignments.Listing.class);
    routes
        .get(ONE, Role.VIEWER, "One assignment", call -> call.json(Shown.of(book(call))))
        .replies(Shown.class);
    routes
        .patch(
            ONE,
            Role.OWNER,
            "Change its name, brief or robot turn, hide names, or close it",
            this::change)
        .takes(Assignment.Change.class)
        .replies(Shown.class);
    routes.delete(ONE, Role.OWNER, "Delete it with its entries and marks", this::delete);
    routes
        .get(
            ONE + "/assignment.json",
            Role.OWNER,
            "Export it, without entries or seeds",
            this::export)
        .repliesFile(Route.JSON);
    routes
        .post(ONE + "/entries", Role.OPERATOR, "Hand in a run of your own", this::handIn)
        .takes(OwnRun.class)
        .replies(201, Entry.class);
    routes
        .get(
            ONE + "/entries",
            Role.OPERATOR,
            "Your entries; for the owner, everyone's",
            this::entries)
        .replies(Entries.class);
    routes
        .post(
            ONE + "/robot-turns",
            Role.OPERATOR,
            "Queue a run's policy for a short turn on the robot",
            this::toRobot)
        .takes(OwnRun.class)
        .replies(201, Try.class);
    routes
        .get(
            ONE + "/board",
            Role.VIEWER,
            "Each student's best mark",
            call -> call.json(Standings.of(book(call), call.person())))
        .replies(Standings.class);
    routes
        .get(
            ONE + "/results.csv",
            Role.OWNER,
            "Every marked entry, with its open settings",
            this::results)
        .repliesFile("text/csv");
  }

  private Gradebook book(Call call) {
    return lab.assignments().open(call.path("id"));
  }

  private void create(Call call, Assignment assignment) {
    Gradebook book = lab.assignments().create(assignment);
    call.status(201).header("Location", ALL + "/" + book.id()).json(Shown.of(book));
  }

  private void change(Call call) throws IOException {
    Gradebook book = book(call);
    book.change(call.body(Assignment.Change.class));
    call.json(Shown.of(book));
  }

  private void delete(Call call) {
    lab.assignments().delete(call.path("id"));
    call.noContent();
  }

  private void export(Call call) throws IOException {
    Assignment assignment = book(call).assignment();
    String file = Settings.write(assignment).without("closed").toPrettyString() + "\n";
    call.download(Route.JSON, assignment.name() + ".json").write(file.getBytes(UTF_8));
  }

  private void handIn(Call call) throws IOException {
    Gradebook book = book(call);
    call.status(201)
        .json(lab.assignments().handIn(book, call.body(OwnRun.class).run(), call.person()));
  }

  private void entries(Call call) throws IOException {
    Entries entries = new Entries(book(call).entriesFor(call.person()));
    call.view().language().json().writeValue(call.stream(Route.JSON), entries);
  }

  private void toRobot(Call call) throws IOException {
    Gradebook book = book(call);
    call.status(201).json(lab.tries().toRobot(book, call.body(OwnRun.class).run(), call.person()));
  }

  private void results(Call call) throws IOException {
    Gradebook book = book(call);
    MarksCsv.write(
        book, call.download("text/csv; charset=utf-8", book.assignment().name() + ".csv"));
  }
}
