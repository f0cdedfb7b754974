@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
@if(control.carried())
  <input type="hidden" name="${control.path()}${roverlab.web.form.SettingsForm.AS_JSON}" value="${control.json()}">
  @template.form.errors(view = view, control = control)
@elseif(control.widget() == Control.Widget.FAMILY)
  @template.form.family(view = view, control = control)
@elseif(control.widget() == Control.Widget.RECORD)
  @template.form.group(view = view, control = control)
@elseif(control.widget() == Control.Widget.LIST)
  @template.form.list(view = view, control = control)
@else
  @template.form.input(view = view, control = control)
@endif
