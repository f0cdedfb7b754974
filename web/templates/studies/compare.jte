@import java.util.List
@import roverlab.study.report.PickedRuns
@import roverlab.web.http.View
@param View view
@param List<String> ids
@param PickedRuns picked
@template.layout(view = view, title = view.t("Comparison"), section = "runs", style = "studies", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Comparison")}</h1>
      <p>${view.t("Runs with the same settings make one arm. This page's address keeps the selection.")}</p>
    </div>
    <a class="button" href="/runs">${view.t("Pick other runs")}</a>
  </header>
  @template.studies.results(view = view, figures = picked.figures(), api = "/api/compare/" + String.join(",", ids), picked = ids)
  @for(int place = 0; place < picked.tables().arms().size(); place++)
    <details class="card">
      <summary>${view.t("The runs of {0}", picked.tables().arms().get(place).name())}</summary>
      @template.studies.rows(view = view, comparison = picked.figures().comparison(), rows = picked.tables().rowsByArm().get(place), stored = ids)
    </details>
  @endfor
`)
