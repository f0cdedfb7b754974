@import roverlab.web.http.View
@import roverlab.web.form.SettingsForm
@param View view
@param String id
@param SettingsForm<?> form
@param boolean posted = false
<form id="description" class="stack" hx-post="/runs/${id}/description" hx-swap="outerHTML">
  @template.form.control(view = view, control = form.control("name"))
  @template.form.control(view = view, control = form.control("note"))
  @template.form.problem(view = view, form = form)
  <div class="row">
    <button id="save-description">${view.t("Save")}</button>
    @if(posted && form.problem() == null)
      <span class="badge good" role="status">${view.t("Saved")}</span>
    @endif
  </div>
</form>
