package roverlab.web.start;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.lab.Lab;
import roverlab.library.TaskLibrary;
import roverlab.people.Role;
import roverlab.run.RunRequest;
import roverlab.settings.Json;
import roverlab.web.form.SettingsForm;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;
import roverlab.web.tasks.TaskChoice;

/** The home page: choose a task and a learner, and start a run. */
public final class StartPage implements Routes.Group {
  private static final int LATEST_RUNS = 5;

  private final Lab lab;

  public StartPage(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes.get("/", Role.VIEWER, "The start page", this::page);
    routes.post(StartForm.REDRAW_PATH, Role.OPERATOR, "Redraws the start form", this::redraw);
    routes.post("/start", Role.OPERATOR, "Starts a run from the form", this::start);
  }

  private void page(Call call) {
    call.render(
        "start/page.jte",
        Map.of(
            "form",
            form(call, prefilled(call), Map.of()),
            "preset",
            String.valueOf(call.query("preset")),
            "queue",
            lab.queue().state(),
            "latest",
            call.gather(() -> lab.views().page("", null, LATEST_RUNS)).runs()));
  }

  private StartForm form(Call call, ObjectNode typed, Map<String, List<String>> posted) {
    return StartForm.of(typed, TaskChoice.of(typed, posted, lab.tasks(), call.view()), robot());
  }

  private ObjectNode prefilled(Call call) {
    String preset = call.query("preset");
    String like = call.query("like");
    String from = call.query("from");
    String task = call.query("task");
    if (task != null) {
      if (lab.tasks().read(task).isEmpty()) {
        throw TaskLibrary.missing(task);
      }
      return Json.MAPPER.createObjectNode().put("task", task).put("speed", "60");
    } else if (preset != null) {
      return (ObjectNode) Json.parse(StartPreset.named(preset).request());
    } else if (like != null) {
      return settingsOf(like).without("name");
    } else if (from != null) {
      ObjectNode request = settingsOf(from).remove(List.of("name", "seed"));
      return request.put("from", from).put("learning", !call.flag("evaluate"));
    }
    return Json.MAPPER.createObjectNode();
  }

  private ObjectNode settingsOf(String run) {
    return StartForm.settingsOf(RunRequest.repeating(lab.store().get(run)));
  }

  private void redraw(Call call) throws IOException {
    ObjectNode typed = posted(call).json().deepCopy();
    if (!typed.has("queue")) {
      typed.put("queue", call.person().role() != Role.OWNER);
    }
    StartForm form = form(call, typed, call.form());
    form.settings().checked();
    call.render("start/form.jte", Map.of("form", form));
  }

  private void start(Call call) throws IOException {
    SettingsForm<RunRequest> posted = posted(call);
    // Enter must not overtake the redraw that brings the robot's guard.
    if (!posted.json().path("on").asText().equals(call.field("drawnFor"))) {
      redraw(call);
      return;
    }
    try {
      call.redirect("/runs/" + lab.start(posted.read(), call.person()).id());
    } catch (Refusal refusal) {
      StartForm form = form(call, posted.json().deepCopy(), call.form());
      form.settings().refused(refusal);
      call.status(Problem.of(refusal).status()).render("start/form.jte", Map.of("form", form));
    }
  }

  private static SettingsForm<RunRequest> posted(Call call) throws IOException {
    return SettingsForm.posted(RunRequest.class, StartForm.REDRAW_PATH, call.form());
  }

  private @Nullable String robot() {
    try {
      return lab.runs().robot().label();
    } catch (Refusal none) {
      return null;
    }
  }
}
