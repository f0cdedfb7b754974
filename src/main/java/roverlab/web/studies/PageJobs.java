package roverlab.web.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.study.archive.Study;
import roverlab.study.archive.StudyStore;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.statistics.Results;
import roverlab.study.statistics.RunRow;
import roverlab.web.http.Templates;
import roverlab.web.http.View;
import roverlab.worker.Job;
import roverlab.worker.Work;

/** The jobs that write the part of a page that grows with a study. */
public final class PageJobs {
  private static final int ROWS_ON_A_PAGE = 100;

  private PageJobs() {}

  /** A study's or a comparison's verdict, figures and table. */
  public record Overview(Subject subject, Selection selection, Language language)
      implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      Results results = subject.results(work, selection.baseline());
      return render(
          work,
          language,
          "studies/results.jte",
          Map.of(
              "subject", subject,
              "selection", selection,
              "results", results,
              "figures", ComparisonFigures.all(work, results, selection.arms())));
    }
  }

  /** One arm's curve, runs and settings; its rows begin at {@code from}. */
  public record OneArm(String id, int place, int from, Language language) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      Study study = StudyStore.open(work, id);
      if (place >= study.design().arms().size()) {
        throw new Refusal(Refusal.Kind.NOT_FOUND, Text.of("Study {0} has no arm {1}.", id, place));
      }
      Results results = study.results(0);
      List<RunRow> rows = results.rowsByArm().get(place);
      int first = Math.min(from, rows.size());
      int end = Math.min(rows.size(), first + ROWS_ON_A_PAGE);
      return render(
          work,
          language,
          "studies/armBody.jte",
          Map.of(
              "study",
              study.record(),
              "place",
              place,
              "results",
              results,
              "curve",
              ComparisonFigures.of(results, List.of(place), work::checkpoint).charts().getFirst(),
              "rows",
              rows.subList(first, end),
              "stored",
              (Predicate<String>) work.store()::has,
              "next",
              end < rows.size() ? end : 0));
    }
  }

  private static boolean render(
      Work work, Language language, String template, Map<String, ?> parameters) throws IOException {
    View view = View.ofJob(work.person(), language);
    Writer out = new OutputStreamWriter(work.output(), UTF_8);
    Templates.render(template, view, parameters, new WriterOutput(out));
    out.flush();
    return true;
  }
}
