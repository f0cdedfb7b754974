@import java.util.List
@import java.util.function.Predicate
@import roverlab.core.Shape
@import roverlab.figure.Numbers
@import roverlab.run.Flaw
@import roverlab.study.plan.Arm
@import roverlab.study.statistics.Comparison
@import roverlab.study.statistics.RunRow
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param Comparison comparison
@param Arm arm
@param List<RunRow> rows
@param Predicate<String> stored
@param String rerun = null
!{var shape = arm.task().shape();}
!{var battery = rows.stream().anyMatch(row -> row.batteryVolts() != null);}
<div class="table-scroll" tabindex="0" role="group" aria-label="${view.t("Runs")}">
  <table class="results runs">
    <thead>
      <tr>
        <th scope="col">${view.t("Run")}</th>
        <th scope="col" class="number">${view.t("Seed")}</th>
        <th scope="col" class="number">${view.t(comparison.totalLabel())}</th>
        <th scope="col" class="number">${view.t(comparison.finalLabel())}</th>
        @if(comparison.shows(Shape.Measure.METRES))
          <th scope="col" class="number">${view.t("Metres forward")}</th>
        @endif
        @if(comparison.shows(Shape.Measure.CONTACTS))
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
            @if(row.id() != null && stored.test(row.id()))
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
          @if(comparison.shows(Shape.Measure.METRES))
            <td class="number">${Numbers.brief(row.summary().forwardMetres())}</td>
          @endif
          @if(comparison.shows(Shape.Measure.CONTACTS))
            <td class="number">${row.summary().contacts()}</td>
          @endif
          @if(battery)
            <td class="number">${Numbers.brief(row.batteryVolts() == null ? Double.NaN : row.batteryVolts())}</td>
          @endif
          <td>
            !{var flaw = Flaw.of(shape, row.summary());}
            <span class="badge ${flaw.isPresent() ? "warn" : RunLabels.tone(row.status())}">${view.t(RunLabels.status(row.status()))}</span>
            @if(flaw.isPresent())
              <span class="badge warn">${view.t(flaw.get().label())}</span>
            @endif
          </td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
