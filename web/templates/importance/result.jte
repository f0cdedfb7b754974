@param roverlab.web.http.View view
@param roverlab.table.TableImportance result
<section class="card stack tight">
  <h2>${view.t("What explains {0}", result.reward())}</h2>
  <p id="summary">${view.t(result.summary())}</p>
  @if(!result.notes().isEmpty())
    <ul id="notes" class="notice warn">
      @for(var note : result.notes())
        <li>${view.t(note)}</li>
      @endfor
    </ul>
  @endif
</section>
<div class="figures">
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
        </tr>
      </thead>
      <tbody>
        @for(var sensor : result.ranked())
          <tr>
            <th scope="row">${sensor.name()}</th>
            <td class="number">${sensor.shownImportance()}</td>
            <td class="number">${sensor.shownCoefficient()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="help">${view.t("Importance is how much of the reward's variation a sensor accounts for, beside the sensor that accounts for most. It sees curved effects, and gives nothing to a noisy copy of a better sensor. A coefficient is the change in reward for one unit of the sensor, along a straight line.")}</p>
</section>
