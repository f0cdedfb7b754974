package roverlab.web.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.figure.Exportable;
import roverlab.people.Role;
import roverlab.study.report.Tables;
import roverlab.web.http.Call;
import roverlab.web.http.Routes;

/** The routes under which anything with figures or tables gives them as files. */
final class Downloads {
  private static final String CSV = "text/csv";
  private static final String SVG = "image/svg+xml";

  /** Finds what the request's address names. */
  interface Source<T> {
    T of(Call call) throws IOException;
  }

  private Downloads() {}

  /**
   * Declares {@code BASE/figures/ID.svg} and {@code .csv}; {@code name} begins each file's name.
   */
  static void figures(
      Routes routes, String base, Source<String> name, Source<List<? extends Exportable>> figures) {
    routes
        .get(
            base + "/figures/{figure}.svg",
            Role.VIEWER,
            "A figure as a drawing",
            call -> {
              Exportable figure = named(call, figures.of(call));
              byte[] svg = figure.svg(call.view().language()::translate).getBytes(UTF_8);
              call.download(SVG, name.of(call) + " " + figure.id() + ".svg").write(svg);
            })
        .repliesFile(SVG);
    routes
        .get(
            base + "/figures/{figure}.csv",
            Role.VIEWER,
            "The numbers that a figure shows",
            call -> {
              Exportable figure = named(call, figures.of(call));
              String file = name.of(call) + " " + figure.id() + ".csv";
              figure.writeCsv(call.download(CSV + "; charset=utf-8", file));
            })
        .repliesFile(CSV);
  }

  static void tables(Routes routes, String base, Source<String> name, Source<Tables> tables) {
    for (String table : Tables.NAMES) {
      routes
          .get(
              base + "/tables/" + table,
              Role.VIEWER,
              "A tidy table, with every row",
              call ->
                  tables
                      .of(call)
                      .write(
                          table,
                          call.download(CSV + "; charset=utf-8", name.of(call) + " " + table)))
          .query("baseline", int.class, StudyRoutes.BASELINE_HELP)
          .repliesFile(CSV);
    }
  }

  private static Exportable named(Call call, List<? extends Exportable> figures) {
    String id = call.path("figure");
    return figures.stream()
        .filter(figure -> figure.id().equals(id))
        .findFirst()
        .orElseThrow(
            () -> {
              String known = String.join(", ", figures.stream().map(Exportable::id).toList());
              return new Refusal(
                  Refusal.Kind.NOT_FOUND,
                  Text.of("There is no figure {0} here, only {1}.", id, known));
            });
  }
}
