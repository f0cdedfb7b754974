@import roverlab.web.http.View
@param View view
<div id="transport" class="card transport dock" role="group" aria-label="${view.t("Replay")}" hidden>
  <button id="play" type="button" class="primary">${view.t("Replay")}</button>
  <button id="step-back" type="button" aria-label="${view.t("Previous step")}">‹</button>
  <button id="step-forward" type="button" aria-label="${view.t("Next step")}">›</button>
  <input id="position" type="range" min="0" step="any" aria-label="${view.t("Robot time")}">
  <span id="clock" class="small"></span>
  <label class="step small">${view.t("Step")} <input id="step" inputmode="numeric" autocomplete="off"></label>
  <select id="pace" autocomplete="off" aria-label="${view.t("Replay speed")}">
    <option value="1">1×</option>
    <option value="10">10×</option>
    <option value="60">60×</option>
  </select>
</div>
