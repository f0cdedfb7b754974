package roverlab.web.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.settings.Json;
import roverlab.settings.Settings;
import roverlab.store.Status;
import roverlab.study.Studies;
import roverlab.study.StudyJobs;
import roverlab.study.archive.StudyRecord;
import roverlab.study.plan.Design;
import roverlab.study.plan.Plan;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;
import roverlab.web.http.Templates;
import roverlab.worker.Job;

/** The list of studies, a study with its arms, and the comparison of any runs. */
public final class StudyPages implements Routes.Group {
  /** Where a template leaves room for what the worker writes. No escaped text can hold it. */
  public static final String SLOT = "<slot></slot>";

  /** What a live page polls for, to learn whether it is worth fetching anew. */
  public record Pulse(Status status, int done, Text text) {}

  private final Lab lab;
  private final Studies studies;

  public StudyPages(Lab lab) {
    this.lab = lab;
    studies = lab.studies();
  }

  @Override
  public void declare(Routes routes) {
    routes.get(
        "/studies",
        Role.VIEWER,
        "The studies",
        call ->
            call.render(
                "studies/list.jte",
                Map.of(
                    "page",
                    studies.page(call.query("after"), StudyRoutes.USUAL_PAGE, call.person()))));
    routes.get("/studies/{id}", Role.VIEWER, "A study", this::study);
    routes.get("/studies/{id}/progress", Role.VIEWER, "How far a study has got", this::progress);
    routes.get("/studies/{id}/arm", Role.VIEWER, "The settings and runs of one arm", this::arm);
    routes.post(
        "/studies/{id}/rerun",
        Role.OPERATOR,
        "Make one of a study's runs again, and open it",
        call -> call.redirect("/runs/" + StudyRoutes.rerun(studies, call).id()));
    routes.post(
        "/studies/{id}/resume", Role.OPERATOR, "Resume a study, or add repeats", this::resume);
    routes.post("/studies/{id}/name", Role.OPERATOR, "Rename a study", this::rename);
    routes.get("/compare", Role.VIEWER, "Any runs compared", this::compare);
  }

  private void study(Call call) throws IOException {
    // The record is taken first, so that a page which says it has ended has all its results.
    StudyJobs.Standing now = studies.standing(call.path("id"), call.person());
    Plan plan = studies.plan(call.path("id"));
    render(
        call,
        "studies/study.jte",
        Map.of(
            "study", now.record(),
            "progress", now.progress(),
            "repeats", plan.repeats(),
            "scripted", plan.hasOutsideLearner(),
            "hasRobot", lab.robot().connection().isConnected()),
        new PageJobs.Overview(
            Subject.of(now.record()), Selection.of(call), call.view().language()));
  }

  private void progress(Call call) {
    StudyJobs.Standing now = studies.standing(call.path("id"), call.person());
    call.json(new Pulse(now.record().status(), now.progress().done(), now.progress().text()));
  }

  private void arm(Call call) throws IOException {
    StudyRecord study = studies.record(call.path("id"));
    int place = (int) call.query("arm", 0, 0, Design.MAX_ARMS);
    int from = (int) call.query("from", 0, 0, 2 * Design.MAX_RUNS);
    render(
        call,
        "studies/arm.jte",
        Map.of("study", study),
        new PageJobs.OneArm(study.id(), place, from, call.view().language()));
  }

  private void resume(Call call) throws IOException {
    String typed = Normalizer.normalize(call.field("repeats"), Normalizer.Form.NFKC).strip();
    Integer repeats =
        typed.isEmpty() ? null : (int) Call.whole("repeats", typed, 1, Design.MAX_RUNS);
    String id = call.path("id");
    int planned = studies.plan(id).repeats();
    if (repeats != null && repeats <= planned) {
      // Whoever types 5 for five more must not meet a page that silently stays as it was.
      throw Refusal.badInput(
          Text.of(
              "This study already has {0} repeats. Type the new number in all, such as {1}.",
              planned, planned + repeats));
    }
    showAgain(call, studies.resume(id, repeats, call.person()));
  }

  private void rename(Call call) throws IOException {
    JsonNode posted = Json.MAPPER.createObjectNode().put("name", call.field("name"));
    String name = Settings.read(StudyRoutes.Name.class, posted).name();
    showAgain(call, studies.rename(call.path("id"), name, call.person()));
  }

  /** With the arms and the baseline that the viewer had chosen. */
  private static void showAgain(Call call, StudyRecord study) {
    call.redirect("/studies/" + study.id() + Selection.of(call).query());
  }

  private void compare(Call call) throws IOException {
    Subject picked = Subject.of(call.queries().getOrDefault("run", List.of()), lab.studies());
    render(
        call,
        "studies/compare.jte",
        Map.of("ofStudies", picked.runs().stream().findFirst().filter(studies::has).isPresent()),
        new PageJobs.Overview(picked, Selection.of(call), call.view().language()));
  }

  /** Streams a page whose {@link #SLOT} the job fills. */
  private void render(Call call, String template, Map<String, ?> parameters, Job<Boolean> job)
      throws IOException {
    String page = Templates.render(template, call.view(), parameters);
    int slot = page.indexOf(SLOT);
    call.reply(
        "text/html; charset=utf-8",
        out -> {
          out.write(page.substring(0, slot).getBytes(UTF_8));
          lab.workers().stream(call.person(), job, out);
          out.write(page.substring(slot + SLOT.length()).getBytes(UTF_8));
        });
  }
}
