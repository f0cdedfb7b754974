@import roverlab.people.Role
@import roverlab.web.http.View
@param View view
@param String run = ""
<section id="queue" class="card stack" aria-labelledby="queue-title">
  <h2 id="queue-title">${view.t("Robot queue")}</h2>
  <div id="queue-line" class="stack" hx-get="/queue/line?run=${run}" hx-trigger="queue-changed"></div>
  @if(view.is(Role.OWNER))
    <details hx-get="/queue/rules" hx-trigger="toggle once" hx-target="find div">
      <summary>${view.t("Rules for robot time")}</summary>
      <div></div>
    </details>
  @endif
  <script type="module" src="${view.asset("js/queue.js")}"></script>
</section>
