@import java.util.stream.Collectors
@import roverlab.study.report.ComparisonFigures
@import roverlab.study.statistics.Results
@import roverlab.web.http.View
@import roverlab.web.studies.Selection
@import roverlab.web.studies.Subject
@param View view
@param Subject subject
@param Selection selection
@param Results results
@param ComparisonFigures figures
!{var comparison = results.comparison();}
!{var flaws = comparison.flaws();}
!{var exports = subject.api() + "?arms=" + figures.drawn().stream().map(String::valueOf).collect(Collectors.joining(","));}
<div id="results" class="stack" data-live>
  <p id="verdict" class="card" data-repeats-needed="${comparison.verdict().repeatsNeeded()}">${view.t(comparison.verdict().text())}</p>
  @if(!comparison.warnings().isEmpty() || !flaws.isEmpty())
    <section id="warnings" class="notice warn" aria-labelledby="unfair">
      <h2 id="unfair">${view.t("Read this comparison with care")}</h2>
      <ul>
        @for(var flaw : flaws)
          <li>${view.t(flaw)}</li>
        @endfor
        @for(var warning : comparison.warnings())
          <li>${view.t(warning)}</li>
        @endfor
      </ul>
    </section>
  @endif
  <div id="first-figure" class="comparison-figures">
    @template.figure(view = view, figure = figures.charts().getFirst(), exports = exports)
    @for(var map : figures.heatMaps())
      @template.studies.heatMap(view = view, map = map, api = subject.api())
    @endfor
  </div>
  @template.studies.arms(view = view, subject = subject, selection = selection, comparison = comparison, drawn = figures.drawn())
  <div id="more-figures" class="comparison-figures">
    @for(var chart : figures.charts().subList(1, figures.charts().size()))
      @template.figure(view = view, figure = chart, exports = exports)
    @endfor
  </div>
  @for(int place = 0; place < results.arms().size(); place++)
    @if(subject.study() == null && subject.picked(results.rowsByArm().get(place)))
      <details class="card">
        <summary>${view.t("The runs of {0}", results.arms().get(place).name())}</summary>
        @template.studies.rows(view = view, comparison = comparison, arm = results.arms().get(place), rows = results.rowsByArm().get(place), stored = subject.runs()::contains)
      </details>
    @endif
  @endfor
</div>
