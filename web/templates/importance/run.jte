@import roverlab.web.runs.RunLabels
@param roverlab.web.http.View view
@param roverlab.store.RunRecord run
@template.layout(view = view, title = view.t("Importance"), section = "importance", script = "importance-run", style = "importance", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Which sensors matter?")}</h1>
      <p><a href="/runs/${run.id()}">${view.t(RunLabels.title(run))}</a></p>
    </div>
  </header>
  <p id="progress" class="muted" role="status">${view.t("Reading the run's steps…")}</p>
  <p id="refusal" class="notice error" role="alert" hidden></p>
  <div id="result" class="stack" tabindex="-1" data-source="/runs/${run.id()}/importance/result"></div>
`)
