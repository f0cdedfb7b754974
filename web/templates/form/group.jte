@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
<fieldset class="group stack tight">
  @if(control.optional())
    <legend>
      <label class="check">
        <input type="checkbox" id="${control.id()}" name="${control.shownName()}" checked="${control.present()}">
        ${view.t(control.label())}
      </label>
    </legend>
  @else
    <legend>${view.t(control.label())}</legend>
    <input type="hidden" name="${control.shownName()}" value="on">
  @endif
  @template.form.help(view = view, control = control)
  @template.form.fields(view = view, controls = control.children())
</fieldset>
