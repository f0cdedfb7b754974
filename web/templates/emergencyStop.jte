@import roverlab.web.http.View
@param View view
<%-- A plain form, so that it works before its script has loaded, or without it. --%>
<form id="emergency-stop" class="row" method="post" action="/api/robot/stop">
  <a id="latch-badge" class="badge" href="/robot" hidden></a>
  <button class="emergency" aria-label="${view.t("Emergency stop")}">■ ${view.t("STOP")}</button>
</form>
<script type="module" src="${view.asset("js/robot/emergency-stop.js")}"></script>
