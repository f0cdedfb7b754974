@import roverlab.people.Role
@import roverlab.robot.RobotStatus
@import roverlab.web.http.View
@param View view
@param RobotStatus status
<section class="card stack">
  <h2>${view.t("Motion")}</h2>
  <div class="motion">
    <svg id="top-view" viewBox="-60 -62 120 112" role="img" aria-label="${view.t("The robot from above, with its wheels and the sensors that are triggered")}">
      <path data-obstacle="left" d="M-15-27-44-49A66 66 0 0 1-16-61Z"/>
      <path data-obstacle="right" d="M15-27 44-49A66 66 0 0 0 16-61Z"/>
      <circle class="hull" r="31"/>
      <path data-contact="front" d="M-28-23A36 36 0 0 1 28-23"/>
      <path data-contact="rear" d="M-28 23A36 36 0 0 0 28 23"/>
      <rect class="wheel" x="-40" y="-13" width="12" height="26" rx="3"/>
      <rect class="wheel" x="28" y="-13" width="12" height="26" rx="3"/>
      <path class="nose" d="M0-21 7-10H-7Z"/>
      <text id="left-wheel" x="-49" y="5"></text>
      <text id="right-wheel" x="49" y="5"></text>
    </svg>
    @if(view.is(Role.OPERATOR))
      <div id="drive-pad" class="pad" role="group" aria-label="${view.t("Drive by hand")}" aria-describedby="pad-help">
        <button type="button" data-drive="forward" aria-label="${view.t("Drive forward")}">↑</button>
        <button type="button" data-drive="left" aria-label="${view.t("Turn left")}">↺</button>
        <button type="button" data-drive="right" aria-label="${view.t("Turn right")}">↻</button>
        <button type="button" data-drive="back" aria-label="${view.t("Drive backward")}">↓</button>
      </div>
    @endif
  </div>
  @if(view.is(Role.OPERATOR))
    <p id="pad-help" class="help">${view.t("Hold a button to drive, or focus one and hold an arrow key. The robot stops when you let go or the link drops.")}</p>
  @endif
  <dl class="readouts">
    <div><dt>${view.t("Est. speed")}</dt><dd id="speed">–</dd></div>
    <div><dt>${view.t("Battery")}</dt><dd id="battery">–</dd></div>
    <div><dt>${view.t("Motor time")}</dt><dd id="motor-time">–</dd></div>
    <div><dt>${view.t("Worst lateness")}</dt><dd id="lateness">–</dd></div>
    <div><dt>${view.t("Overruns")}</dt><dd id="overruns">–</dd></div>
  </dl>
</section>
<section class="card stack tight">
  <h2>${view.t("Sensors")}</h2>
  @if(status.sensors().isEmpty())
    <p class="muted">${view.t("The wiring has no sensors.")}</p>
  @else
    <table id="sensors">
      <tbody>
        @for(var sensor : status.sensors())
          <tr><th scope="row">${view.t(sensor.label())}</th><td class="number"><span class="badge">–</span></td></tr>
        @endfor
      </tbody>
    </table>
  @endif
  <p id="sensor-problems" class="notice error" hidden></p>
</section>
