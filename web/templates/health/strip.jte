@param roverlab.web.http.View view
<div class="page-head">
  <div class="row" role="group" aria-label="${view.t("The machine's health")}" hx-get="/health-strip" hx-trigger="every 20s">
    @template.health.readings(view = view)
  </div>
  <code id="version" translate="no">roverlab ${roverlab.store.Version.current()}</code>
  <form class="row" method="post" action="/sign-out">
    <input type="hidden" name="warn" value="yes">
    <span>${view.t("Signed in as {0}", view.person().label())}</span>
    <button class="quiet small">${view.t("Sign out")}</button>
  </form>
</div>
