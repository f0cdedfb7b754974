@import roverlab.study.plan.Amounts
@import roverlab.web.http.View
@import roverlab.web.studies.PlanPages
@param View view
@param PlanPages.Editor editor
<form id="plan" class="stack" method="post" action="/studies" data-redraw="/studies/form" autocomplete="off">
  @if(editor.form() != null)
    @template.studies.planForm(view = view, form = editor.form(), hasRobot = editor.hasRobot() || editor.onRobot())
  @else
    @template.studies.planText(view = view, text = editor.text(), onlyAsText = editor.onlyAsText())
  @endif
  <div id="launch" class="card dock launch-bar">
    <div id="outlook" class="stack tight" role="status">
      @template.form.mistakes(view = view, mistakes = editor.mistakes())
      @if(editor.mistakes().isEmpty() && editor.estimate() != null)
        !{var estimate = editor.estimate();}
        <dl class="readouts">
          <div><dt>${view.t("Arms")}</dt><dd id="estimate-arms">${estimate.arms()}</dd></div>
          <div><dt>${view.t("Runs")}</dt><dd id="estimate-runs">${estimate.runs()}</dd></div>
          <div><dt>${view.t("Robot time")}</dt><dd id="estimate-time">${view.t(Amounts.duration(estimate.robotSeconds()))}</dd></div>
          <div><dt>${view.t("Disk, about")}</dt><dd>${Amounts.size(estimate.bytes())}</dd></div>
        </dl>
      @endif
    </div>
    <div class="row">
      <%-- The simulator's buttons say so themselves, so that no quick click can reach the robot. --%>
      @if(editor.onRobot())
        <button id="rehearse" name="rehearse" value="yes">${view.t("Try it in the simulator first")}</button>
        <button id="queue-study" class="primary" data-moves-robot>${view.t("Queue for the robot")}</button>
      @else
        <button id="start-study" class="primary" name="rehearse" value="yes">${view.t("Start in the simulator")}</button>
      @endif
    </div>
  </div>
</form>
