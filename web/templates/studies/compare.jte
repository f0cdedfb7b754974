@import roverlab.web.http.View
@import roverlab.web.studies.StudyPages
@param View view
@template.layout(view = view, title = view.t("Comparison"), section = "runs", script = "study", style = "studies", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Comparison")}</h1>
      <p>${view.t("Runs with the same settings make one arm. This page's address keeps the selection.")}</p>
    </div>
    <a class="button" href="/runs">${view.t("Pick other runs")}</a>
  </header>
  $unsafe{StudyPages.SLOT}
`)
