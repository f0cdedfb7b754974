@import roverlab.web.http.View
@import roverlab.web.runs.NoteForm
@param View view
@param NoteForm form
@param boolean saved = false
<form id="description" class="stack" method="post" action="/runs/${form.id()}/description" data-redraw="${form.settings().redrawPath()}" autocomplete="off">
  @for(var field : NoteForm.FIELDS)
    <input type="hidden" id="${field}-was" name="${field}:was" value="${form.was().path(field).asText()}">
    @template.form.control(view = view, control = form.settings().control(field))
  @endfor
  @template.form.mistakes(view = view, mistakes = form.settings().mistakes().stream().filter(mistake -> mistake.control() == null).toList())
  <div class="row">
    <button id="save-description">${view.t("Save")}</button>
    @if(saved)
      <span class="badge good" role="status" data-until-edited>${view.t("Saved")}</span>
    @endif
  </div>
</form>
