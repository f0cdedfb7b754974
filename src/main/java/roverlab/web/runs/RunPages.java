package roverlab.web.runs;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.store.RunPage;
import roverlab.store.RunRecord;
import roverlab.store.RunSetup;
import roverlab.web.http.Call;
import roverlab.web.http.Problem;
import roverlab.web.http.Routes;

/** The history, one run's page, and two runs side by side. */
public final class RunPages implements Routes.Group {
  private static final int RUNS_PER_PAGE = 30;
  private static final int STUDIES_OFFERED = 30;

  private final Lab lab;

  public RunPages(Lab lab) {
    this.lab = lab;
  }

  @Override
  public void declare(Routes routes) {
    routes.get("/runs", Role.VIEWER, "The history", this::history);
    routes.get("/runs/side-by-side", Role.VIEWER, "Two runs replayed together", this::sideBySide);
    routes.get("/runs/{id}", Role.VIEWER, "A run, live or replayed", this::run);
    routes.post("/runs/{id}/description", Role.OPERATOR, "Names and notes a run", this::describe);
    routes.post(
        "/runs/{id}/description/form",
        Role.OPERATOR,
        "Redraws the name and note",
        this::redrawDescription);
  }

  private void history(Call call) {
    RunFilters filters = RunFilters.of(call);
    RunPage page =
        call.gather(
            () ->
                lab.views()
                    .page(filters.search(call.person()), call.query("after"), RUNS_PER_PAGE));
    call.render(
        "runs/history.jte",
        Map.of(
            "filters",
            filters,
            "page",
            page,
            "tasks",
            lab.tasks().list().tasks(),
            "studies",
            call.fromHtmx()
                ? List.of()
                : lab.studies().page(null, STUDIES_OFFERED, call.person()).studies()));
  }

  private void run(Call call) {
    RunRecord run = lab.store().get(call.path("id"));
    RunSetup setup = run.setup();
    call.render(
        "runs/run.jte",
        Map.of(
            "run",
            run,
            "description",
            NoteForm.of(run, Map.of()),
            "sourceKept",
            setup.from() != null && lab.store().has(setup.from()),
            "studyKept",
            setup.rerunOf() != null && lab.studies().has(setup.rerunOf().id())));
  }

  private void sideBySide(Call call) {
    List<String> ids = call.queries().getOrDefault("run", List.of());
    if (ids.size() != 2) {
      throw Refusal.badInput(
          Text.of("Tick exactly two runs in the history to see them side by side."));
    }
    List<RunRecord> runs = ids.stream().map(lab.store()::get).toList();
    if (!runs.stream().allMatch(run -> run.status().hasEnded())) {
      throw new Refusal(
          Refusal.Kind.CONFLICT,
          Text.of("Runs can be replayed side by side once both have ended."));
    }
    call.render("runs/sideBySide.jte", Map.of("runs", runs));
  }

  private void redrawDescription(Call call) throws IOException {
    NoteForm form = NoteForm.of(lab.store().get(call.path("id")), call.form());
    form.settings().checked();
    call.render("runs/description.jte", Map.of("form", form));
  }

  private void describe(Call call) throws IOException {
    RunRecord run = lab.store().get(call.path("id"));
    NoteForm form = NoteForm.of(run, call.form());
    try {
      if (!form.conflicts().isEmpty()) {
        throw Refusal.ofAll(form.conflicts());
      }
      RunRecord saved = lab.runs().describe(run.id(), form.settings().read(), call.person());
      call.header("HX-Trigger", "run-changed")
          .render(
              "runs/description.jte", Map.of("form", NoteForm.of(saved, Map.of()), "saved", true));
    } catch (Refusal refusal) {
      form.settings().refused(refusal);
      call.status(Problem.of(refusal).status())
          .render("runs/description.jte", Map.of("form", form.overriding(run)));
    }
  }
}
