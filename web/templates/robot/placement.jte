@import roverlab.people.Role
@import roverlab.web.http.View
@param View view
<div id="placement" class="notice warn row" role="status" hidden>
  <p>${view.t("The run waits for the robot to be put back at its start. To follow a line, that is on the tape. To reach the wall, it is facing wall A, with wall B on its left, about 1.1 m from each.")}</p>
  @if(view.is(Role.OPERATOR))
    <button type="button" class="primary" data-moves-robot>${view.t("Robot placed")}</button>
  @endif
</div>
<script type="module" src="${view.asset("js/robot/placement.js")}"></script>
