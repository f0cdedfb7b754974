@import roverlab.web.http.View
@import roverlab.web.form.SettingsForm
@param View view
@param SettingsForm<?> form
@param boolean saved
<form id="queue-rules" class="stack" hx-post="/queue/rules" hx-target="this" hx-swap="outerHTML">
  @template.form.fields(view = view, controls = form.controlsExcept())
  @template.form.problem(view = view, form = form)
  <div class="row">
    <button data-moves-robot>${view.t("Save the rules")}</button>
    @if(saved)<span class="badge good" role="status">${view.t("Saved")}</span>@endif
  </div>
</form>
