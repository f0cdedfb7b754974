@import java.util.List
@import roverlab.study.report.ComparisonFigures
@import roverlab.study.report.ComparisonTable
@import roverlab.web.http.View
@param View view
@param ComparisonFigures figures
@param String api
@param String study = null
@param List<String> picked = java.util.List.of()
!{var comparison = figures.comparison();}
!{var columns = ComparisonTable.columns(comparison);}
!{var shown = comparison.leading(ComparisonTable.MOST_ROWS);}
!{var drawn = comparison.leading(ComparisonFigures.MOST_CURVES);}
@if(!comparison.warnings().isEmpty())
  <section id="warnings" class="notice warn" aria-labelledby="unfair">
    <h2 id="unfair">${view.t("Read this comparison with care")}</h2>
    <ul>
      @for(var warning : comparison.warnings())
        <li>${view.t(warning)}</li>
      @endfor
    </ul>
  </section>
@endif
<div class="comparison-figures">
  @for(var chart : figures.charts())
    @template.figure(view = view, figure = chart, exports = api)
  @endfor
  @for(var map : figures.heatMaps())
    @template.studies.heatMap(view = view, map = map, api = api)
  @endfor
</div>
<p class="help">${view.t("Press a name in a legend to hide that arm, and the scale fits the rest.")}</p>
@if(drawn.size() < comparison.arms().size())
  <p class="help">${view.t("The curves are those of the best {0} of the {1} arms.", drawn.size(), comparison.arms().size())}</p>
@endif
<section class="card stack tight" aria-labelledby="arms-heading">
  <div class="page-head">
    <h2 id="arms-heading">${view.t("Arms")}</h2>
    @if(shown.size() > 1)
      <form class="row baseline">
        @for(var id : picked)
          <input type="hidden" name="run" value="${id}">
        @endfor
        <label for="baseline" class="help">${view.t("Differences from")}</label>
        <select id="baseline" name="baseline">
          @for(int place : shown)
            <option value="${place}" selected="${place == comparison.baseline()}">${comparison.arms().get(place).name()}</option>
          @endfor
        </select>
        <button id="rebase" class="small">${view.t("Show")}</button>
      </form>
    @endif
  </div>
  <div class="table-scroll" tabindex="0" role="group" aria-labelledby="arms-heading">
    <table id="arms" class="results">
      <thead>
        <tr>
          <th scope="col">${view.t("Arm")}</th>
          @for(var column : columns)
            <th scope="col" class="number">${view.t(column.heading())}</th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(int place : shown)
          !{var arm = comparison.arms().get(place);}
          <tr>
            <th scope="row">
              @if(drawn.contains(place))
                <span class="swatch series-${drawn.indexOf(place)}"></span>
              @endif
              @if(study == null)
                ${arm.name()}
              @else
                <a href="/studies/${study}/arm?arm=${place}">${arm.name()}</a>
              @endif
            </th>
            @for(var column : columns)
              <td class="number">${view.t(column.cell().apply(arm))}</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="help">${view.t(ComparisonTable.legend(comparison))}</p>
  @if(shown.size() < comparison.arms().size())
    <p class="help">${view.t("These are the best {0} of the {1} arms; the CSV files have them all.", shown.size(), comparison.arms().size())}</p>
  @endif
  <p class="row small">
    <a id="arms-csv" href="${api}/tables/arms.csv?baseline=${comparison.baseline()}" download>${view.t("Arms as CSV")}</a> ·
    <a id="runs-csv" href="${api}/tables/runs.csv" download>${view.t("Runs as CSV")}</a> ·
    <a id="curves-csv" href="${api}/tables/curves.csv" download>${view.t("Curves as CSV")}</a>
  </p>
</section>
