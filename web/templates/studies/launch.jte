@import roverlab.web.http.View
@import roverlab.web.studies.PlanPages
@param View view
@param PlanPages.Outlook outlook
<div class="card dock launch-bar">
  <div id="outlook" role="status" hx-post="/studies/estimate" hx-trigger="input from:closest form delay:300ms, change from:closest form delay:300ms" hx-target="this" hx-swap="innerHTML" hx-sync="this:replace">
    @template.studies.outlook(view = view, outlook = outlook)
  </div>
  <div class="row">
    <button id="rehearse" class="for-robot" name="rehearse" value="yes">${view.t("Try it in the simulator first")}</button>
    <button id="queue-study" class="primary for-robot" data-moves-robot>${view.t("Queue for the robot")}</button>
    <%-- It says "simulator" itself, so that a quick click can never outrun the choice of the robot. --%>
    <button id="start-study" class="primary for-simulator" name="rehearse" value="yes">${view.t("Start in the simulator")}</button>
  </div>
</div>
