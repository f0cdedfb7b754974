@import roverlab.web.http.View
@import roverlab.web.studies.PlanPages
@param View view
@param String text
@param PlanPages.Outlook outlook
<form id="plan" class="stack" hx-post="/studies" hx-target="this" hx-swap="outerHTML">
  <section class="card stack">
    <div class="field">
      <label for="plan-text">${view.t("Plan file")}</label>
      <textarea id="plan-text" name="plan" rows="22" spellcheck="false" autocapitalize="off" aria-describedby="plan-help">${text}</textarea>
      <p id="plan-help" class="help">${view.t("The same JSON that “roverlab study” runs. Any value of the task or a learner may be a list in [ ].")}</p>
    </div>
    <div class="field">
      <label for="plan-file">${view.t("Open a plan file")}</label>
      <input type="file" id="plan-file" accept=".json,application/json">
    </div>
  </section>
  @template.studies.launch(view = view, outlook = outlook)
</form>
