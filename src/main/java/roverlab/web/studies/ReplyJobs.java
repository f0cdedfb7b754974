package roverlab.web.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.figure.Exportable;
import roverlab.figure.Figure;
import roverlab.figure.HeatMap;
import roverlab.figure.Plot;
import roverlab.language.Language;
import roverlab.run.ChartReader;
import roverlab.study.archive.StudyExport;
import roverlab.study.archive.StudyStore;
import roverlab.study.report.ComparisonFigures;
import roverlab.study.report.Tables;
import roverlab.worker.Job;
import roverlab.worker.Work;

/** The jobs that write the API's replies and the downloads. */
public final class ReplyJobs {
  private ReplyJobs() {}

  public record Report(String id, int baseline, boolean withRuns, Language language)
      implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      language.write(StudyStore.open(work, id).report(baseline, withRuns), work.output());
      return true;
    }
  }

  public record Compare(Subject subject, int baseline, Language language) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      language.write(subject.results(work, baseline).comparison(), work.output());
      return true;
    }
  }

  public record Zip(String id) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      StudyExport.write(work, StudyStore.open(work, id), work.output());
      return true;
    }
  }

  public record Table(Subject subject, int baseline, String name) implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      new Tables(subject.results(work, baseline)).write(name, work.output());
      return true;
    }
  }

  public record ComparisonFigure(Subject subject, List<Integer> arms, Wanted wanted)
      implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      ComparisonFigures all = ComparisonFigures.all(work, subject.results(work, 0), arms);
      wanted.write(all.charts(), all.heatMaps(), subject.caption(work), work.output());
      return true;
    }
  }

  public record RunFigure(ChartReader.Progress progress, Text caption, Wanted wanted)
      implements Job<Boolean> {
    @Override
    public Boolean run(Work work) throws IOException {
      wanted.write(ChartReader.charts(work, progress).figures(), List.of(), caption, work.output());
      return true;
    }
  }

  /**
   * One figure, as its viewer sees it.
   *
   * @param hidden the colours of the series that are switched off
   * @param drawn true for SVG, false for CSV
   */
  public record Wanted(String id, Set<Integer> hidden, boolean drawn, Language language) {
    void write(List<Figure> charts, List<HeatMap> maps, Text caption, OutputStream out)
        throws IOException {
      List<Exportable> all =
          Stream.<Exportable>concat(
                  charts.stream().map(chart -> new Plot(chart.without(hidden))), maps.stream())
              .toList();
      Exportable figure =
          all.stream()
              .filter(each -> each.id().equals(id))
              .findFirst()
              .orElseThrow(() -> unknown(all));
      if (drawn) {
        out.write(figure.svg(caption, language::translate).getBytes(UTF_8));
      } else {
        figure.writeCsv(out);
      }
    }

    private Refusal unknown(List<Exportable> figures) {
      String known = String.join(", ", figures.stream().map(Exportable::id).toList());
      return new Refusal(
          Refusal.Kind.NOT_FOUND, Text.of("There is no figure {0} here, only {1}.", id, known));
    }
  }
}
