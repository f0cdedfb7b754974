@import roverlab.run.Labels
@import roverlab.web.http.View
@import roverlab.web.start.StartForm
@param View view
@param StartForm form
!{var settings = form.settings();}
!{var speed = settings.control("speed").text();}
!{var from = settings.control("from").text();}
<form id="start" class="start" method="post" action="/start" data-redraw="${settings.redrawPath()}" autocomplete="off">
  <section class="card">
    @template.tasks.choice(view = view, control = settings.control("task"), choice = form.task())
  </section>
  <section id="learner" class="card">
    @template.form.family(view = view, control = settings.control("learner"), remarks = @`
      <div id="caution" role="status">@if(form.caution() != null)<p class="notice warn">${view.t(form.caution())}</p>@endif</div>
    `)
  </section>
  <section id="launch" class="card stack launch">
    <input type="hidden" name="drawnFor" value="${form.onRobot() ? "robot" : "simulator"}">
    <fieldset class="stack tight">
      <legend>${view.t("Run on")}</legend>
      <div class="choices">
        <label><input type="radio" id="on-simulator" name="on" value="simulator" checked="${!form.onRobot()}">${view.t("Simulator")}</label>
        <label><input type="radio" id="on-robot" name="on" value="robot" checked="${form.onRobot()}" disabled="${form.robot() == null}">${view.t("Robot")}</label>
      </div>
      @if(form.robot() == null)
        <p class="help"><a href="/robot">${view.t("No robot is set up in this lab.")}</a></p>
      @elseif(form.onRobot())
        <p class="help"><a href="/robot">${view.t("The owner arms the robot on the Robot page, which also shows its queue.")}</a></p>
      @endif
    </fieldset>
    @if(form.onRobot())
      <input type="hidden" name="speed" value="${speed}">
      @template.form.control(view = view, control = settings.control("queue"))
    @else
      <fieldset class="stack tight">
        <legend>${view.t("Speed")}</legend>
        <div class="choices">
          <label><input type="radio" id="speed-1" name="speed" value="1" checked="${speed.equals("1")}">${view.t("Real time")}</label>
          <label><input type="radio" id="speed-60" name="speed" value="60" checked="${speed.equals("60")}">60×</label>
          <label><input type="radio" id="speed-max" name="speed" value="max" checked="${speed.equals("max")}">${view.t("Full")}</label>
        </div>
        <p class="help">${view.t("At 60×, half an hour takes 30 seconds. Any run can be replayed slowly afterwards.")}</p>
      </fieldset>
    @endif
    @if(!from.isBlank())
      <p id="source" class="notice info">${settings.control("learning").text().equals("true") ? view.t("It goes on learning from the policy of run {0}.", from) : view.t("It evaluates the policy of run {0}, with learning off.", from)}</p>
    @endif
    @template.form.fields(view = view, controls = settings.controlsExcept("task", "learner", "on", "speed", "queue"))
  </section>
  <div id="go" class="card dock go">
    @if(!settings.mistakes().isEmpty())
      @template.form.problem(view = view, form = settings)
    @elseif(form.onRobot())
      <p class="notice warn">${view.t("This moves the robot ({0}). Check that its floor is clear.", Labels.robot(form.robot()))}</p>
    @else
      <p class="muted">${view.t("The papers' learners start with the papers' values. A run is stored as it goes, even if you close this tab.")}</p>
    @endif
    @if(form.onRobot())
      <button id="start-button" class="primary" data-moves-robot>${view.t("Start run on the robot")}</button>
    @else
      <button id="start-button" class="primary">${view.t("Start run")}</button>
    @endif
  </div>
</form>
