@import roverlab.study.plan.Amounts
@import roverlab.web.http.View
@import roverlab.web.studies.PlanPages
@param View view
@param PlanPages.Outlook outlook
!{var estimate = outlook.estimate();}
<div class="stack tight" data-robot="${outlook.onRobot() ? "true" : null}">
  @if(outlook.problem() != null)
    <p class="notice error">${view.t(outlook.problem())}</p>
  @elseif(estimate != null)
    <dl class="readouts">
      <div><dt>${view.t("Arms")}</dt><dd id="estimate-arms">${estimate.arms()}</dd></div>
      <div><dt>${view.t("Runs")}</dt><dd id="estimate-runs">${estimate.runs()}</dd></div>
      <div><dt>${view.t("Robot time")}</dt><dd id="estimate-time">${view.t(Amounts.duration(estimate.robotSeconds()))}</dd></div>
      <div><dt>${view.t("Disk, about")}</dt><dd>${Amounts.size(estimate.bytes())}</dd></div>
    </dl>
  @endif
</div>
