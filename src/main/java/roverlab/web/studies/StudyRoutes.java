package roverlab.web.studies;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.settings.Setting;
import roverlab.store.RunRecord;
import roverlab.study.Studies;
import roverlab.study.archive.StudyImport;
import roverlab.study.archive.StudyRecord;
import roverlab.study.archive.StudyReport;
import roverlab.study.plan.Design;
import roverlab.study.plan.Estimate;
import roverlab.study.plan.Plan;
import roverlab.study.statistics.Comparison;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;
import roverlab.worker.Job;

/** The API of studies, of comparing any runs, and of a single run's figures. */
public final class StudyRoutes implements Routes.Group {
  static final String BASELINE_HELP = "The arm that differences are from, counted from 0.";
  static final int USUAL_PAGE = 50;

  static final String STUDY = "/api/studies/{id}";
  static final String COMPARE = "/api/compare/{runs}";
  private static final String JSON = "application/json";
  private static final String ZIP = "application/zip";

  /** A study's new name. */
  public record Name(
      @Setting(label = "Name", help = "What to call the study.", max = 200) String name) {}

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
            call -> created(call, studies.start(call.body(), call.person())))
        .takes(Plan.class)
        .replies(201, StudyReport.class);
    routes
        .post(
            "/api/studies/estimate",
            Role.OPERATOR,
            "Check a plan and say what it would cost, starting nothing",
            call -> call.json(studies.estimate(call.body(), call.person())))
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
                        call.query("after"),
                        (int) call.query("limit", USUAL_PAGE, 1, 500),
                        call.person())))
        .query("limit", int.class, "Studies on a page: 50 unless given, 500 at most.")
        .query("after", String.class, "The previous page's next.")
        .replies(Studies.Page.class);
    routes
        .get(
            STUDY,
            Role.VIEWER,
            "A study with its arms and runs so far",
            call -> report(call, studies.record(call.path("id"))))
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
    routes
        .post(
            STUDY + "/resume",
            Role.OPERATOR,
            "Run what a study lacks, or add repeats to it",
            call -> report(call, studies.resume(call.path("id"), repeats(call), call.person())))
        .query("repeats", int.class, "Runs of each arm in all; as planned unless given.")
        .query("brief", boolean.class, "Leave out the single runs.")
        .replies(StudyReport.class);
    routes
        .patch(
            STUDY,
            Role.OPERATOR,
            "Rename a study",
            call ->
                call.json(
                    studies.rename(call.path("id"), call.body(Name.class).name(), call.person())))
        .takes(Name.class)
        .replies(StudyRecord.class);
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
            "Compare ended runs and studies, given as ids with commas between",
            call ->
                json(
                    call,
                    new ReplyJobs.Compare(
                        picked(call, studies),
                        Selection.of(call).baseline(),
                        call.view().language())))
        .query("baseline", int.class, BASELINE_HELP)
        .replies(Comparison.class);
    routes
        .post(
            "/api/studies/import",
            Role.OWNER,
            "Take in a study that another lab exported",
            call ->
                created(
                    call, studies.importZip(call.upload(StudyImport.MAX_ZIP_BYTES), call.person())))
        .takesFile(ZIP)
        .replies(201, StudyReport.class);
    new Downloads(lab).declare(routes);
  }

  static Subject picked(Call call, Studies studies) {
    return Subject.of(List.of(call.path("runs").split(",", -1)), studies);
  }

  private static @Nullable Integer repeats(Call call) {
    return call.query("repeats") == null
        ? null
        : (int) call.query("repeats", 1, 1, Design.MAX_RUNS);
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

  private void created(Call call, StudyRecord study) throws IOException {
    report(call.status(201).header("Location", "/api/studies/" + study.id()), study);
  }

  private void report(Call call, StudyRecord study) throws IOException {
    json(
        call,
        new ReplyJobs.Report(
            study.id(),
            Selection.of(call).baseline(),
            !call.flag("brief"),
            call.view().language()));
  }

  private void json(Call call, Job<Boolean> job) throws IOException {
    call.reply(JSON, out -> lab.workers().stream(call.person(), job, out));
  }
}
