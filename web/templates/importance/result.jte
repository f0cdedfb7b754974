@param roverlab.web.http.View view
@param roverlab.table.TableImportance result
<section class="card stack tight">
  <h2>${view.t("What explains {0}", result.reward())}</h2>
  @if(!result.findings().isEmpty())
    <ul id="findings">
      @for(var finding : result.findings())
        <li>${view.t(finding)}</li>
      @endfor
    </ul>
  @endif
  <p id="summary">${view.t(result.summary())}</p>
  @if(!result.notes().isEmpty())
    <ul id="notes" class="notice warn">
      @for(var note : result.notes())
        <li>${view.t(note)}</li>
      @endfor
    </ul>
  @endif
</section>
@if(!result.plots().isEmpty())
  <div id="effects" class="figures">
    @for(var figure : result.plots())
      @template.importance.figure(view = view, figure = figure)
    @endfor
  </div>
@endif
<div id="measures" class="figures">
  @for(var figure : result.figures())
    @template.importance.figure(view = view, figure = figure)
  @endfor
</div>
<section class="card stack">
  <div class="table-scroll" tabindex="0" role="group" aria-label="${view.t("Every sensor")}">
    <table id="sensors">
      <thead>
        <tr>
          <th scope="col">${view.t("Sensor")}</th>
          <th scope="col" class="number">${view.t("Importance (unit-free, 0 to 1)")}</th>
          <th scope="col" class="number">${view.t("Regression coefficient")}</th>
          <th scope="col">${view.t("Verdict")}</th>
        </tr>
      </thead>
      <tbody>
        @for(var sensor : result.ranked())
          <tr>
            <th scope="row">${sensor.name()}</th>
            <td class="number">${sensor.shownImportance()}</td>
            <td class="number">${sensor.shownCoefficient()}</td>
            <td>${view.t(sensor.shownVerdict())}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="help">${view.t("Importance is how much of the reward's variation a sensor accounts for, beside the sensor that accounts for most. It sees curves, delays and pairs, and gives nothing to drift or to a noisy copy of a better sensor. A coefficient is the change in reward for one unit of the sensor, along a straight line.")}</p>
</section>
