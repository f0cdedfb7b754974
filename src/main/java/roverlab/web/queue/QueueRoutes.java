package roverlab.web.queue;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.queue.QueueRules;
import roverlab.queue.QueueState;
import roverlab.queue.RobotQueue;
import roverlab.settings.Settings;
import roverlab.store.RunRecord;
import roverlab.web.form.SettingsForm;
import roverlab.web.http.Call;
import roverlab.web.http.Conversation;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;

/** The robot's queue: its API, and the panel that pages include. */
public final class QueueRoutes implements Routes.Group {
  private static final Duration NEWS_EVERY = Duration.ofSeconds(1);
  private static final String RULES_FORM = "/queue/rules";

  /**
   * What a page needs to call for attention and to know when to redraw.
   *
   * @param version changes whenever the panel would
   */
  public record News(int version, boolean needsSomeone) {}

  private final Lab lab;
  private final RobotQueue queue;
  private @Nullable News news;
  private long newsAt;

  public QueueRoutes(Lab lab) {
    this.lab = lab;
    this.queue = lab.queue();
  }

  @Override
  public void declare(Routes routes) {
    routes
        .get("/api/queue", Role.VIEWER, "Who has the robot, and who is waiting", this::state)
        .replies(QueueState.class);
    routes
        .post(
            "/api/queue/placed",
            Role.OPERATOR,
            "Say that the robot is placed, which starts the first waiting run",
            this::placed)
        .query("run", String.class, "The run that you mean; any other is refused.")
        .replies(RunRecord.class);
    routes
        .post("/api/queue/pause", Role.OWNER, "Let no further run start", this::pause)
        .replies(QueueState.class);
    routes
        .post("/api/queue/resume", Role.OWNER, "Go on after a pause", this::resume)
        .replies(QueueState.class);
    routes
        .post("/api/queue/{id}/move", Role.OWNER, "Move a waiting run", this::move)
        .query("place", int.class, "Its new place; 1, the default, is first.")
        .replies(QueueState.class);
    routes
        .post(
            "/api/queue/{id}/retry",
            Role.OWNER,
            "Put a fresh copy of an unfinished run first",
            call -> call.status(201).json(queue.retry(call.path("id"))))
        .replies(201, RunRecord.class);
    routes
        .put("/api/queue/rules", Role.OWNER, "Set the rules for robot time", this::setRules)
        .takes(QueueRules.class)
        .replies(QueueState.class);

    routes.socket("/queue/live", Role.VIEWER, "News for the queue's panel", _ -> this::sendNews);
    routes.get("/queue/line", Role.VIEWER, "The queue's panel", this::showLine);
    routes.get(RULES_FORM, Role.OWNER, "The form for the queue's rules", this::showRules);
    routes.post(RULES_FORM, Role.OWNER, "Save the queue's rules", this::saveRules);
  }

  private void showLine(Call call) {
    call.render(
        "queue/line.jte",
        Map.of("line", new QueueLine(queue.state(), call.person(), call.query("run"))));
  }

  private void state(Call call) {
    call.json(queue.state());
  }

  private void placed(Call call) {
    call.json(queue.placed(call.query("run"), call.person()));
  }

  private void pause(Call call) {
    queue.pause();
    state(call);
  }

  private void resume(Call call) {
    lab.audit().record(call.person(), Text.of("Resumed the queue."));
    queue.resume();
    state(call);
  }

  private void move(Call call) {
    queue.move(call.path("id"), (int) call.query("place", 1, 1, 2 * RobotQueue.MAX_WAITING));
    state(call);
  }

  private void setRules(Call call) throws IOException {
    apply(call.body(QueueRules.class), call);
    state(call);
  }

  private void apply(QueueRules rules, Call call) {
    queue.setRules(rules);
    if (rules.unattended()) {
      lab.audit()
          .record(
              call.person(),
              Text.of("Let the queue run unattended for {0} motor minutes.", rules.motorMinutes()));
    }
  }

  private void showRules(Call call) {
    SettingsForm<QueueRules> form =
        SettingsForm.showing(QueueRules.class, RULES_FORM, Settings.write(queue.rules()));
    call.render("queue/rules.jte", Map.of("form", form, "saved", false));
  }

  private void saveRules(Call call) throws IOException {
    SettingsForm<QueueRules> form = SettingsForm.posted(QueueRules.class, RULES_FORM, call.form());
    try {
      apply(form.read(), call);
    } catch (Refusal refusal) {
      form.refused(refusal);
      call.status(Problem.of(refusal).status());
    }
    call.render("queue/rules.jte", Map.of("form", form, "saved", form.mistakes().isEmpty()));
  }

  /** Worked out once for all pages, however long the queue is. */
  private synchronized News news() {
    if (news == null || System.nanoTime() - newsAt > NEWS_EVERY.toNanos() / 4) {
      QueueState state = queue.state();
      news =
          new News(
              state.toTheMinute().hashCode(),
              state.attention() != null || state.awaitingPlacement());
      newsAt = System.nanoTime();
    }
    return news;
  }

  private void sendNews(Conversation.Outlet out) throws IOException, InterruptedException {
    while (true) {
      out.send(news());
      Thread.sleep(NEWS_EVERY);
    }
  }
}
