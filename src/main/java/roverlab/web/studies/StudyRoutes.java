package roverlab.web.studies;

import java.io.IOException;
import java.util.List;
import roverlab.figure.Plot;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.run.ChartReader;
import roverlab.settings.Json;
import roverlab.store.RunRecord;
import roverlab.study.Studies;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyExport;
import roverlab.study.archive.StudyImport;
import roverlab.study.archive.StudyReport;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.study.report.PickedRuns;
import roverlab.study.statistics.Comparison;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;
import roverlab.worker.Work;

/** The API of studies, of comparing any runs, and of a single run's figures. */
public final class StudyRoutes implements Routes.Group {
  static final String BASELINE_HELP = "The arm that differences are from, counted from 0.";
  static final int USUAL_PAGE = 50;

  private static final String STUDY = "/api/studies/{id}";
  private static final String COMPARE = "/api/compare/{runs}";
  private static final String JSON = "application/json";
  private static final String ZIP = "application/zip";

  private final Lab lab;
  private final Studies studies;

  public StudyRoutes(Lab lab) {
    this.lab = lab;
    studies = lab.studies();
  }

  @Override
  public void declare(Routes routes) {
    routes
        .post(
            "/api/studies",
            Role.OPERATOR,
            "Start a study, or queue it for the robot",
            call -> created(call, studies.start(Design.of(call.body()), call.person())))
        .takes(Plan.class)
        .replies(201, StudyReport.class);
    routes
        .post(
            "/api/studies/estimate",
            Role.OPERATOR,
            "Check a plan and say what it would cost, starting nothing",
            call -> call.json(Estimate.of(Design.of(call.body()))))
        .takes(Plan.class)
        .replies(Estimate.class);
    routes
        .get(
            "/api/studies",
            Role.VIEWER,
            "List the studies, newest first",
            call ->
                call.json(
                    studies.page(
                        call.query("after"), (int) call.query("limit", USUAL_PAGE, 1, 500))))
        .query("limit", int.class, "Studies on a page: 50 unless given, 500 at most.")
        .query("after", String.class, "The previous page's next.")
        .replies(Studies.Page.class);
    routes
        .get(
            STUDY,
            Role.VIEWER,
            "A study with its arms and runs so far",
            call -> report(call, study(call)))
        .query("baseline", int.class, BASELINE_HELP)
        .query("brief", boolean.class, "Leave out the single runs.")
        .replies(StudyReport.class);
    routes
        .post(
            STUDY + "/stop",
            Role.OPERATOR,
            "Cancel a study, keeping the runs that have finished",
            call -> report(call, studies.cancel(call.path("id"), call.person())))
        .query("brief", boolean.class, "Leave out the single runs.")
        .replies(StudyReport.class);
    routes.delete(
        STUDY, Role.OPERATOR, "Delete a study that has ended, and its runs", this::delete);
    routes
        .post(
            STUDY + "/rerun",
            Role.OPERATOR,
            "Simulate one of its runs again, keeping every step",
            call -> call.status(201).json(rerun(studies, call)))
        .query("arm", int.class, "Counted from 0.")
        .query("repeat", int.class, "Counted from 1.")
        .replies(201, RunRecord.class);
    routes
        .get(
            COMPARE,
            Role.VIEWER,
            "Compare ended runs, given as ids with commas between",
            call -> call.json(picked(call).figures().comparison()))
        .query("baseline", int.class, BASELINE_HELP)
        .replies(Comparison.class);
    declareFiles(routes);
  }

  private void declareFiles(Routes routes) {
    routes
        .get(
            STUDY + "/export.zip",
            Role.VIEWER,
            "The plan, runs, tables and figures in one file",
            call ->
                StudyExport.write(
                    study(call), lab.store(), call.download(ZIP, fileName(call) + ".zip")))
        .repliesFile(ZIP);
    routes
        .post(
            "/api/studies/import",
            Role.OWNER,
            "Take in a study that another lab exported",
            call -> created(call, studies.importZip(call.upload(StudyImport.MAX_ZIP_BYTES))))
        .takesFile(ZIP)
        .replies(201, StudyReport.class);
    Downloads.figures(routes, STUDY, this::fileName, call -> study(call).figures(0).exports());
    Downloads.tables(routes, STUDY, this::fileName, call -> study(call).tables(baseline(call)));
    Downloads.figures(routes, COMPARE, _ -> "comparison", call -> picked(call).figures().exports());
    Downloads.tables(routes, COMPARE, _ -> "comparison", call -> picked(call).tables());
    Downloads.figures(
        routes,
        "/api/runs/{id}",
        call -> call.path("id"),
        call ->
            ChartReader.charts(
                    Work.inThisProcess(lab.data(), this), lab.views().progress(call.path("id")))
                .figures()
                .stream()
                .map(Plot::new)
                .toList());
  }

  static int baseline(Call call) {
    return (int) call.query("baseline", 0, 0, Design.MAX_ARMS);
  }

  static RunRecord rerun(Studies studies, Call call) {
    int arm = (int) call.query("arm", 0, 0, Design.MAX_ARMS);
    return studies.rerun(
        call.path("id"), arm, (int) call.query("repeat", 1, 1, Design.MAX_RUNS), call.person());
  }

  private void delete(Call call) {
    studies.delete(call.path("id"), call.person());
    if (call.fromHtmx()) {
      call.redirect("/studies");
    } else {
      call.noContent();
    }
  }

  private static void created(Call call, Study study) throws IOException {
    report(call.status(201).header("Location", "/api/studies/" + study.id()), study);
  }

  /** Streamed: with its runs, a study can be larger than the heap. */
  private static void report(Call call, Study study) throws IOException {
    StudyReport report = study.report(baseline(call), !call.flag("brief"));
    Json.write(report, call.stream(JSON));
  }

  private Study study(Call call) {
    return studies.open(call.path("id"));
  }

  private PickedRuns picked(Call call) {
    return PickedRuns.compare(
        lab.store(), List.of(call.path("runs").split(",", -1)), baseline(call));
  }

  private String fileName(Call call) {
    return call.path("id") + " " + study(call).record().name();
  }
}
