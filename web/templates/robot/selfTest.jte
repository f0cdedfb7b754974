@import roverlab.robot.RobotStatus
@import roverlab.web.http.View
@param View view
@param RobotStatus status
!{var rehearsing = status.rehearsal() != null;}
<details id="self-test" class="card">
  <summary>${view.t("Self-test")}</summary>
  <p class="muted">${view.t("Finds swapped or reversed motors and dead sensors, and fixes the wiring file. Each fix latches the stop, so arm the robot again after it.")}</p>
  <div class="guided">
    <ol class="steps">
      <li>
        <form id="test-check" class="stack tight">
          <h3>${view.t("Check without moving")}</h3>
          <div><button>${view.t("Check sensors, battery and guard")}</button></div>
          <ul class="findings" aria-live="polite"></ul>
        </form>
      </li>
      <li>
        <form id="test-motors" class="stack tight">
          <h3>${view.t("Motors")}</h3>
          <p>${rehearsing ? view.t("Arm the robot, run each motor, and watch the wheels in the picture.") : view.t("Lift the wheels off the floor and arm the robot. Left and right are as the robot sees them.")}</p>
          <div><button type="button" data-arm hidden>${view.t("Arm the robot")}</button></div>
          @template.robot.wheelQuestion(view = view, move = "left-motor", answer = "leftMotor", label = view.t("Run the left motor"))
          @template.robot.wheelQuestion(view = view, move = "right-motor", answer = "rightMotor", label = view.t("Run the right motor"))
          <div><button class="primary">${view.t("Fix the motors")}</button></div>
          <ul class="findings" aria-live="polite"></ul>
        </form>
      </li>
      <li>
        <form id="test-sensors" class="stack tight">
          <h3>${view.t("Sensors")}</h3>
          <p>${rehearsing ? view.t("Put the robot in the open and press Listen. Then press Trigger, which puts a hand in that place for a second.") : view.t("Keep clear of the robot and press Listen. Then cover or press the sensor in that place, and let go. For a line sensor, slide a piece of the tape under it and out again.")}</p>
          <table>
            <tbody>
              @for(int i = 0; i < status.sensors().size(); i++)
                <tr>
                  <th scope="row">${view.t(status.sensors().get(i).label())}</th>
                  <td class="number">
                    <output></output>
                    <button type="button" class="small" data-watch="${i}">${view.t("Listen")}</button>
                    @if(rehearsing)
                      <button type="button" class="small" data-trigger="${i}">${view.t("Trigger it")}</button>
                    @endif
                  </td>
                </tr>
              @endfor
            </tbody>
          </table>
          <div><button class="primary">${view.t("Fix the sensors")}</button></div>
          <ul class="findings" aria-live="polite"></ul>
        </form>
      </li>
      <li>
        <form id="test-measure" class="stack tight">
          <h3>${view.t("Measure it for the simulator")}</h3>
          <p>${rehearsing ? view.t("Put the robot in the open and arm it. Read each distance off under the picture.") : view.t("Put the robot on the floor with a metre clear ahead, and arm it.")}</p>
          <div><button type="button" data-arm hidden>${view.t("Arm the robot")}</button></div>
          <div class="question">
            <button type="button" data-move="forward" data-moves-robot>${view.t("Drive for 1 s")}</button>
            <div class="field"><label for="metres">${view.t("How far did it go? (m)")}</label><input id="metres" name="metres" inputmode="decimal" autocomplete="off"></div>
          </div>
          <div class="question">
            <button type="button" data-move="turn" data-moves-robot>${view.t("Turn for 1 s")}</button>
            <div class="field"><label for="degrees">${view.t("How far did it turn? (degrees)")}</label><input id="degrees" name="degrees" inputmode="decimal" autocomplete="off"></div>
          </div>
          <div class="question">
            @if(rehearsing)
              <div class="field">
                <label for="slide">${view.t("Slide it towards a wall.")}</label>
                <input id="slide" type="range" dir="rtl" min="0" max="0.4" step="0.01" value="0.4" autocomplete="off">
                <p id="slid" class="help"></p>
              </div>
            @else
              <p>${view.t("Slide it towards a wall.")}</p>
            @endif
            <div class="field"><label for="sensorMetres">${view.t("How far away does it first see it? (m)")}</label><input id="sensorMetres" name="sensorMetres" inputmode="decimal" autocomplete="off"></div>
          </div>
          <div class="row">
            <button class="primary">${view.t("Save the measurements")}</button>
            <button id="try-preset" type="button">${view.t("Try this robot in the simulator")}</button>
            <a href="/api/robot/preset.json" download>${view.t("Download its plan file")}</a>
          </div>
          <ul class="findings" aria-live="polite"></ul>
        </form>
      </li>
    </ol>
    @if(rehearsing)
      @template.robot.overhead(view = view)
    @endif
  </div>
</details>
<script type="module" src="${view.asset("js/robot/self-test.js")}"></script>
