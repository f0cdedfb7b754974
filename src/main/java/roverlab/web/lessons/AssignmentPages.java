package roverlab.web.lessons;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import roverlab.core.Refusal;
import roverlab.lab.Lab;
import roverlab.lesson.Gradebook;
import roverlab.lesson.ReadyLesson;
import roverlab.lesson.Rules;
import roverlab.lesson.Standings;
import roverlab.lesson.Try;
import roverlab.people.Role;
import roverlab.run.RunRequest;
import roverlab.store.RunRecord;
import roverlab.store.Speed;
import roverlab.web.form.SettingsForm;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;

/** The pages of a lesson under way: the list, a student's work, and the board. */
public final class AssignmentPages implements Routes.Group {
  static final String ALL = "/assignments";
  private static final String ONE = ALL + "/{id}";

  private final Lab lab;

  public AssignmentPages(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes.get(
        ALL,
        Role.VIEWER,
        "The Lessons page",
        call -> call.render("lessons/list.jte", Map.of("listing", lab.assignments().list())));
    routes.get(ONE, Role.VIEWER, "An assignment's page", this::page);
    routes.post(ONE + "/form", Role.OPERATOR, "Redraws its form", call -> show(call, posted(call)));
    routes.post(ONE + "/try", Role.OPERATOR, "Starts a run from its form", this::start);
    routes.get(ONE + "/work", Role.OPERATOR, "A student's tries, if they have changed", this::work);
    routes.post(ONE + "/hand-in", Role.OPERATOR, "Hands in a run", this::handIn);
    routes.post(ONE + "/robot", Role.OPERATOR, "Takes a run's policy to the robot", this::toRobot);
    routes.get(ONE + "/board", Role.VIEWER, "The board, for a projector", this::board);
  }

  private Gradebook book(Call call) {
    return lab.assignments().open(call.path("id"));
  }

  private void page(Call call) {
    Gradebook book = book(call);
    List<Try> tries = book.tries(call.person());
    RunRecord latest = tries.isEmpty() ? null : lab.tries().find(tries.getFirst().run());
    JsonNode chosen =
        latest == null ? book.assignment().rules().given() : Rules.settingsOf(latest.setup());
    Map<String, Object> page = new HashMap<>(workOf(book, call));
    page.put("form", TryForm.of(book, chosen));
    call.render("lessons/assignment.jte", page);
  }

  private TryForm posted(Call call) throws IOException {
    return TryForm.of(book(call), SettingsForm.posted(RunRequest.class, "", call.form()).json());
  }

  private static void show(Call call, TryForm form) {
    call.render("lessons/tryForm.jte", Map.of("form", form));
  }

  private void start(Call call) throws IOException {
    Gradebook book = book(call);
    TryForm form = posted(call);
    boolean watch = !call.field("watch").isEmpty();
    String name = call.view().t(ReadyLesson.words(book.assignment().name()));
    try {
      Speed speed = watch ? Speed.REAL_TIME : Speed.MAX;
      RunRecord run = lab.tries().start(book, form.settings().json(), speed, name, call.person());
      if (watch) {
        call.redirect("/runs/" + run.id() + "?assignment=" + book.id());
        return;
      }
      call.header("HX-Trigger", "tried");
    } catch (Refusal refusal) {
      if (form.settings().mistakes().isEmpty()) {
        form.settings().refused(refusal);
      }
      call.status(Problem.of(refusal).status());
    }
    show(call, form);
  }

  /** A list that has not changed is left alone, so that it keeps the focus. */
  private void work(Call call) {
    Map<String, Object> work = workOf(book(call), call);
    if (Objects.equals(work.get("version"), call.query("shown"))) {
      call.noContent();
    } else {
      call.render("lessons/work.jte", work);
    }
  }

  private Map<String, Object> workOf(Gradebook book, Call call) {
    List<TryRow> rows = TryRow.of(book, lab.tries(), call.person());
    String version = Integer.toHexString(rows.toString().hashCode());
    return Map.of("book", book, "rows", rows, "version", version, "robot", hasRobot());
  }

  private void handIn(Call call) throws IOException {
    lab.assignments().handIn(book(call), call.field("run"), call.person());
    work(call);
  }

  private void toRobot(Call call) throws IOException {
    lab.tries().toRobot(book(call), String.valueOf(call.query("run")), call.person());
    work(call);
  }

  private void board(Call call) {
    Gradebook book = book(call);
    call.render(
        call.fromHtmx() ? "lessons/standings.jte" : "lessons/board.jte",
        Map.of("book", book, "board", Standings.of(book, call.person())));
  }

  private boolean hasRobot() {
    try {
      return lab.runs().robot() != null;
    } catch (Refusal none) {
      return false;
    }
  }
}
