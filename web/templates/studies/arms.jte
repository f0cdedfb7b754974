@import java.util.List
@import roverlab.study.report.ComparisonFigures
@import roverlab.study.report.ComparisonTable
@import roverlab.study.statistics.Comparison
@import roverlab.web.http.View
@import roverlab.web.studies.Selection
@import roverlab.web.studies.Subject
@param View view
@param Subject subject
@param Selection selection
@param Comparison comparison
@param List<Integer> drawn
!{var api = subject.api();}
!{var columns = ComparisonTable.columns(comparison);}
!{var all = comparison.ordered(ComparisonTable.MOST_ROWS);}
!{var from = Math.min(selection.from(), all.size() - 1);}
!{var to = Math.min(all.size(), from + ComparisonTable.MOST_ROWS);}
!{var shown = all.subList(from, to);}
!{var choosing = all.size() > 1;}
<section id="table" class="card stack tight" aria-labelledby="arms-heading" data-drawn="${view.json(drawn)}">
  <div class="page-head">
    <h2 id="arms-heading">${view.t("Arms")}</h2>
    @if(choosing)
      <div class="row baseline">
        <label for="baseline" class="help">${view.t("Differences from")}</label>
        <select id="baseline" name="baseline" autocomplete="off">
          @for(int place : all)
            @if(place == comparison.baseline() || shown.contains(place))
              <option value="${place}" selected="${place == comparison.baseline()}">${comparison.arms().get(place).name()}</option>
            @endif
          @endfor
        </select>
      </div>
    @endif
  </div>
  <div id="arms-scroll" class="table-scroll" tabindex="0" role="group" aria-labelledby="arms-heading">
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
          !{var isDrawn = drawn.contains(place);}
          <tr id="arm-${place}">
            <th scope="row">
              @if(choosing)
                <input type="checkbox" name="arms" value="${place}" autocomplete="off" aria-label="${view.t("Draw {0}", arm.name())}" checked="${isDrawn}" disabled="${isDrawn ? drawn.size() == 1 : drawn.size() == ComparisonFigures.MOST_CURVES}">
              @endif
              <span class="swatch ${isDrawn ? "series-" + drawn.indexOf(place) % ComparisonFigures.USUAL_CURVES : ""}"></span>
              @if(subject.study() == null)
                ${arm.name()}
              @else
                <a href="/studies/${subject.study()}/arm?arm=${place}">${arm.name()}</a>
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
  @if(shown.size() < all.size())
    <p id="paging" class="row">
      <span class="help">${view.t("Arms {0} to {1} of {2}, best first.", from + 1, to, all.size())}</span>
      <button type="button" id="better-arms" class="small" name="from" value="${Math.max(0, from - ComparisonTable.MOST_ROWS)}" disabled="${from == 0}">${view.t("Better arms")}</button>
      <button type="button" id="worse-arms" class="small" name="from" value="${to}" disabled="${to == all.size()}">${view.t("Worse arms")}</button>
    </p>
  @endif
  <p class="help">${view.t(ComparisonTable.legend(comparison))}@if(choosing) ${view.t("Tick the arms to draw, up to {0}.", ComparisonFigures.MOST_CURVES)}@endif</p>
  <p class="row small">
    <a id="arms-csv" href="${api}/tables/arms.csv?baseline=${comparison.baseline()}" download>${view.t("Arms as CSV")}</a> ·
    <a id="runs-csv" href="${api}/tables/runs.csv" download>${view.t("Runs as CSV")}</a> ·
    <a id="curves-csv" href="${api}/tables/curves.csv" download>${view.t("Curves as CSV")}</a>
  </p>
</section>
