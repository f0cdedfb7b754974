@import java.util.List
@import roverlab.figure.Numbers
@import roverlab.study.statistics.Comparison
@import roverlab.study.statistics.RunRow
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param Comparison comparison
@param List<RunRow> rows
@param List<String> stored
@param String rerun = null
!{var battery = rows.stream().anyMatch(row -> row.batteryVolts() != null);}
<div class="table-scroll" tabindex="0" role="group" aria-label="${view.t("Runs")}">
  <table class="results runs">
    <thead>
      <tr>
        <th scope="col">${view.t("Run")}</th>
        <th scope="col" class="number">${view.t("Seed")}</th>
        <th scope="col" class="number">${view.t(comparison.totalLabel())}</th>
        <th scope="col" class="number">${view.t(comparison.finalLabel())}</th>
        @if(comparison.moreIsBetter())
          <th scope="col" class="number">${view.t("Metres forward")}</th>
          <th scope="col" class="number">${view.t("Contacts")}</th>
        @endif
        @if(battery)
          <th scope="col" class="number">${view.t("Battery (V)")}</th>
        @endif
        <th scope="col">${view.t("Status")}</th>
      </tr>
    </thead>
    <tbody>
      @for(var row : rows)
        <tr>
          <th scope="row">
            @if(row.id() != null && stored.contains(row.id()))
              <a href="/runs/${row.id()}">${row.id()}</a>
            @elseif(rerun != null)
              <button class="small" hx-post="${rerun}&amp;repeat=${row.repeat()}">${view.t("Rerun #{0} in full", row.repeat())}</button>
            @else
              #${row.repeat()}
            @endif
          </th>
          <td class="number">${row.seed()}</td>
          <td class="number">${Numbers.brief(row.summary().total())}</td>
          <td class="number">${Numbers.brief(row.finalLevel())}</td>
          @if(comparison.moreIsBetter())
            <td class="number">${Numbers.brief(row.summary().forwardMetres())}</td>
            <td class="number">${row.summary().contacts()}</td>
          @endif
          @if(battery)
            <td class="number">${Numbers.brief(row.batteryVolts() == null ? Double.NaN : row.batteryVolts())}</td>
          @endif
          <td>
            <span class="badge ${RunLabels.tone(row.status())}">${view.t(RunLabels.status(row.status()))}</span>
            @if(row.summary().spins())
              <span class="badge warn">${view.t("Spins")}</span>
            @endif
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
