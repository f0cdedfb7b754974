package roverlab.web.studies;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import roverlab.core.Text;
import roverlab.figure.Figure;
import roverlab.lab.Lab;
import roverlab.people.Role;
import roverlab.store.RunRecord;
import roverlab.study.archive.StudyRecord;
import roverlab.study.report.Tables;
import roverlab.web.http.Call;
import roverlab.web.http.Route;
import roverlab.web.http.Routes;
import roverlab.web.runs.RunLabels;
import roverlab.worker.Job;

/** The figures and tables of studies, of comparisons and of single runs, as files. */
final class Downloads {
  private static final String CSV = "text/csv";
  private static final String SVG = "image/svg+xml";
  private static final String ZIP = "application/zip";

  /** A subject, and how its files' names begin. */
  private record Named(Subject subject, String name) {}

  /** A job that writes a file, and how the file's name begins. */
  private record Source(Job<Boolean> job, String name) {}

  private final Lab lab;

  Downloads(Lab lab) {
    this.lab = lab;
  }

  void declare(Routes routes) {
    routes
        .get(
            StudyRoutes.STUDY + "/export.zip",
            Role.VIEWER,
            "The plan, runs, tables and figures in one file",
            call -> send(call, ZIP, study(call).name + ".zip", new ReplyJobs.Zip(call.path("id"))))
        .repliesFile(ZIP);
    comparison(routes, StudyRoutes.STUDY, this::study);
    comparison(routes, StudyRoutes.COMPARE, this::picked);
    figures(routes, "/api/runs/{id}", this::runFigure);
  }

  private void comparison(Routes routes, String base, Function<Call, Named> find) {
    for (Route route :
        figures(
            routes,
            base,
            (call, wanted) -> {
              Named named = find.apply(call);
              return new Source(
                  new ReplyJobs.ComparisonFigure(named.subject, Selection.of(call).arms(), wanted),
                  named.name);
            })) {
      route.query(
          "arms",
          String.class,
          "The arms to draw, counted from 0, with commas between. The best 8 unless given.");
    }
    for (String table : Tables.NAMES) {
      routes
          .get(
              base + "/tables/" + table,
              Role.VIEWER,
              "A tidy table, with every row",
              call -> {
                Named named = find.apply(call);
                send(
                    call,
                    CSV,
                    named.name + " " + table,
                    new ReplyJobs.Table(named.subject, Selection.of(call).baseline(), table));
              })
          .query("baseline", int.class, StudyRoutes.BASELINE_HELP)
          .repliesFile(CSV);
    }
  }

  /** Declares {@code BASE/figures/ID.svg} and {@code .csv}. */
  private List<Route> figures(
      Routes routes, String base, BiFunction<Call, ReplyJobs.Wanted, Source> find) {
    List<Route> declared = new ArrayList<>();
    for (boolean drawn : List.of(true, false)) {
      String ending = drawn ? ".svg" : ".csv";
      String type = drawn ? SVG : CSV;
      declared.add(
          routes
              .get(
                  base + "/figures/{figure}" + ending,
                  Role.VIEWER,
                  drawn ? "A figure as a drawing" : "The numbers that a figure shows",
                  call -> {
                    String id = call.path("figure");
                    Set<Integer> hidden =
                        Set.copyOf(Selection.numbers(call, "hide", Figure.Series.REFERENCE));
                    Source source =
                        find.apply(
                            call, new ReplyJobs.Wanted(id, hidden, drawn, call.view().language()));
                    send(call, type, source.name + " " + id + ending, source.job);
                  })
              .query(
                  "hide",
                  String.class,
                  "The colours of the series to leave out, with commas between.")
              .repliesFile(type));
    }
    return declared;
  }

  private Named study(Call call) {
    StudyRecord study = lab.studies().record(call.path("id"));
    return new Named(Subject.of(study), study.id() + " " + study.name());
  }

  private Named picked(Call call) {
    Subject subject = StudyRoutes.picked(call, lab.studies());
    return new Named(
        subject, subject.runs().getFirst() + " and " + (subject.runs().size() - 1) + " more");
  }

  private Source runFigure(Call call, ReplyJobs.Wanted wanted) {
    RunRecord run = lab.store().get(call.path("id"));
    Text caption =
        Text.of("{0} (run {1}, seed {2})", RunLabels.title(run), run.id(), run.setup().seed());
    return new Source(
        new ReplyJobs.RunFigure(lab.views().progress(run.id()), caption, wanted),
        run.id() + " " + (run.name().isBlank() ? run.setup().learnerType() : run.name()));
  }

  private void send(Call call, String type, String fileName, Job<Boolean> job) throws IOException {
    String full = type.equals(CSV) ? type + "; charset=utf-8" : type;
    lab.workers().stream(call.person(), job, call.download(full, fileName));
  }
}
