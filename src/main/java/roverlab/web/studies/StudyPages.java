package roverlab.web.studies;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.study.archive.Study;
import roverlab.study.plan.Design;
import roverlab.study.report.PickedRuns;
import roverlab.study.statistics.RunRow;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;

/** The list of studies, a study with its arms, and the comparison of any runs. */
public final class StudyPages implements Routes.Group {
  private static final int ROWS_ON_A_PAGE = 100;

  private final Lab lab;

  public StudyPages(Lab lab) {
    this.lab = lab;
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
                Map.of("page", lab.studies().page(call.query("after"), StudyRoutes.USUAL_PAGE))));
    routes.get("/studies/{id}", Role.VIEWER, "A study", this::study);
    routes.get(
        "/studies/{id}/progress", Role.VIEWER, "What has changed in a study", this::progress);
    routes.get("/studies/{id}/arm", Role.VIEWER, "The settings and runs of one arm", this::arm);
    routes.post(
        "/studies/{id}/rerun",
        Role.OPERATOR,
        "Make one of a study's runs again, and open it",
        call -> call.redirect("/runs/" + StudyRoutes.rerun(lab.studies(), call).id()));
    routes.get("/compare", Role.VIEWER, "Any runs compared", this::compare);
  }

  private void study(Call call) {
    Study study = lab.studies().open(call.path("id"));
    // The record is taken first, so that a page which says it has ended has all its results.
    call.render(
        "studies/study.jte",
        Map.of(
            "study", study.record(),
            "progress", study.progress(),
            "figures", study.figures(StudyRoutes.baseline(call)),
            "hasRobot", lab.robot().connection().isConnected()));
  }

  private void progress(Call call) {
    Study study = lab.studies().open(call.path("id"));
    if (study.record().status().hasEnded()) {
      call.header("HX-Refresh", "true").noContent();
      return;
    }
    Study.Progress progress = study.progress();
    int baseline = StudyRoutes.baseline(call);
    boolean changed = progress.done() != call.query("seen", 0, 0, Design.MAX_RUNS);
    Map<String, Object> shown =
        new HashMap<>(Map.of("study", study.record(), "progress", progress, "baseline", baseline));
    if (changed) {
      shown.put("figures", study.figures(baseline));
    }
    call.render("studies/update.jte", shown);
  }

  private void arm(Call call) throws IOException {
    Study study = lab.studies().open(call.path("id"));
    int place = (int) call.query("arm", 0, 0, study.design().arms().size() - 1);
    List<RunRow> rows = study.rowsByArm().get(place);
    int from = (int) call.query("from", 0, 0, rows.size());
    int to = Math.min(rows.size(), from + ROWS_ON_A_PAGE);
    List<RunRow> shown = List.copyOf(rows.subList(from, to));
    call.render(
        "studies/arm.jte",
        Map.of(
            "study", study.record(),
            "arm", study.design().arms().get(place),
            "place", place,
            "comparison", study.comparison(0),
            "rows", shown,
            "stored",
                shown.stream()
                    .map(RunRow::id)
                    .filter(id -> id != null && lab.store().has(id))
                    .toList(),
            "next", to < rows.size() ? to : 0));
  }

  private void compare(Call call) {
    List<String> ids = call.queries().getOrDefault("run", List.of());
    PickedRuns picked = PickedRuns.compare(lab.store(), ids, StudyRoutes.baseline(call));
    call.render(
        "studies/compare.jte", Map.of("ids", ids.stream().distinct().toList(), "picked", picked));
  }
}
