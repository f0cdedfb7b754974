@import roverlab.web.http.View
@import roverlab.web.studies.PlanPages
@param View view
@param PlanPages.Editor editor
@param String preset
@template.layout(view = view, title = view.t("Plan a study"), section = "studies", script = "task-form", style = "plan", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Plan a study")}</h1>
      <p>${view.t("Type a list, such as 0.05, 0.1, 0.2, into any number's field: each combination becomes an arm of its own.")}</p>
    </div>
  </header>
  <nav class="row plan-presets" aria-label="${view.t("Presets")}">
    <a class="button small" href="?preset=real-environment" aria-current="${preset.equals("real-environment") ? "true" : null}">${view.t("First paper: three learners")}</a>
    <a class="button small" href="?preset=sensor-importance" aria-current="${preset.equals("sensor-importance") ? "true" : null}">${view.t("Second paper: sensor importance")}</a>
    <a class="button small" href="?preset=step-and-rate" aria-current="${preset.equals("step-and-rate") ? "true" : null}">${view.t("Sweep: step length and learning rate")}</a>
  </nav>
  @template.studies.planEditor(view = view, editor = editor)
`)
