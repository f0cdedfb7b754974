@import roverlab.web.http.View
@import roverlab.web.studies.StudyPages
@param View view
@param boolean ofStudies
@template.layout(view = view, title = view.t("Comparison"), section = ofStudies ? "studies" : "runs", script = "study", style = "studies", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Comparison")}</h1>
      @if(ofStudies)
        <p>${view.t("Each study brings its own arms. This page's address keeps the selection.")}</p>
      @else
        <p>${view.t("Runs with the same settings make one arm. This page's address keeps the selection.")}</p>
      @endif
    </div>
    @if(ofStudies)
      <a class="button" href="/studies">${view.t("Pick other studies")}</a>
    @else
      <a class="button" href="/runs">${view.t("Pick other runs")}</a>
    @endif
  </header>
  $unsafe{StudyPages.SLOT}
`)
