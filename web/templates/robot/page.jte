@import roverlab.run.Labels
@import roverlab.people.Role
@import roverlab.control.Connection
@import roverlab.robot.RobotStatus
@import roverlab.web.http.View
@param View view
@param RobotStatus status
@param Connection connection
!{var connected = status.kind() != RobotStatus.Kind.NONE;}
!{var real = status.kind() == RobotStatus.Kind.REAL;}
@template.layout(view = view, title = view.t("Robot"), section = "robot", script = connected ? "robot/page" : "", style = "robot", content = @`
  <header class="page-head">
    <div>
      <h1>${connected ? view.t(Labels.robot(status.name())) : view.t("Robot")}</h1>
      @if(real)
        <p><span class="badge warn">${view.t("Real robot")}</span> ${view.t("It does not know where it is, so its speed and metres are estimates.")}</p>
      @elseif(connected)
        <p><span class="badge info">${view.t("Simulated")}</span> ${view.t("A real-time simulator stands in for the robot, behind the same stop and watchdog.")}</p>
      @elseif(view.is(Role.OWNER))
        <p>${view.t("No robot is connected, so runs use the simulator. Pick your kit to connect one.")}</p>
      @else
        <p>${view.t("No robot is connected, so runs use the simulator. The lab's owner can connect one.")}</p>
      @endif
    </div>
    @if(view.is(Role.OWNER) && real)
      <button id="shut-down" type="button" class="danger">${view.t("Shut the Pi down")}</button>
    @elseif(view.is(Role.OWNER) && !connected)
      <button id="simulate" type="button">${view.t("Rehearse with a simulated robot")}</button>
    @elseif(view.is(Role.OWNER))
      <button id="end-rehearsal" type="button">${view.t("End the rehearsal")}</button>
    @endif
  </header>
  @if(status.problem() != null)
    <p id="robot-problem" class="notice error">${view.t(status.problem())}</p>
  @endif
  @if(view.is(Role.OWNER) && status.advice() != null)
    <p id="robot-advice" class="notice warn">${view.t(status.advice())}</p>
  @endif
  @if(connected)
    <div id="latch" class="notice latch">
      <p role="status"><strong id="latch-state"></strong> <span id="latch-detail"></span></p>
      @if(view.is(Role.OWNER))
        <button id="arm" type="button" class="primary" data-arm hidden>${view.t("Arm the robot")}</button>
      @endif
    </div>
    @template.robot.placement(view = view)
    <div class="columns">
      @if(status.rehearsal() != null)
        @template.robot.rehearsal(view = view, rehearsed = connection.wiring().rehearsed())
      @endif
      @template.robot.live(view = view, status = status)
      @template.robot.camera(view = view)
    </div>
    @template.queue.panel(view = view)
  @endif
  @if(view.is(Role.OWNER))
    @if(connected)
      @template.robot.selfTest(view = view, status = status)
    @endif
    @template.robot.wiring(view = view, connection = connection)
  @endif
`)
