@import roverlab.run.Labels
@import roverlab.control.Connection
@import roverlab.robot.wiring.Kit
@import roverlab.web.http.View
@param View view
@param Connection connection
!{var unwired = connection.text().isEmpty();}
<details id="wiring" class="card" open="${!connection.isConnected()}">
  <summary>${unwired ? view.t("Pick your kit") : view.t("Wiring")}</summary>
  <form id="wiring-form" class="stack">
    @if(connection.file() != null)
      <fieldset class="kits">
        <legend class="visually-hidden">${view.t("Kit")}</legend>
        @for(var kit : Kit.values())
          <label>
            <input type="radio" name="kit" value="${kit.id()}" data-wiring="${kit.text()}">
            <span><strong>${view.t(Labels.robot(kit.wiring().name()))}</strong><span class="help">${view.t(kit.about())}</span></span>
          </label>
        @endfor
      </fieldset>
    @endif
    <div id="wiring-editor" class="stack tight" hidden="${unwired}">
      <div class="field">
        <label for="wiring-text">${view.t("Wiring file")}</label>
        <textarea id="wiring-text" rows="16" spellcheck="false" autocapitalize="off" aria-describedby="wiring-help">${connection.text()}</textarea>
        <p id="wiring-help" class="help">
          @if(connection.file() == null)
            ${view.t("The simulated robot's wiring lasts until the server stops.")}
          @else
            ${view.t("Pins are BCM numbers. Check them against your robot before saving to {0}.", connection.file())}
          @endif
        </p>
      </div>
      <p id="wiring-problem" class="notice error" role="alert" hidden></p>
      <div class="row">
        <button id="save-wiring" class="primary">${view.t("Save and connect")}</button>
        @if(connection.file() != null && !unwired)
          <button id="forget-wiring" type="button" class="danger">${view.t("Remove the robot")}</button>
        @endif
      </div>
    </div>
  </form>
</details>
<script type="module" src="${view.asset("js/robot/wiring.js")}"></script>
