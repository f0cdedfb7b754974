@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
@if(control.widget() == Control.Widget.FAMILY)
  @template.form.family(view = view, control = control)
@elseif(control.widget() == Control.Widget.RECORD)
  @template.form.group(view = view, control = control)
@elseif(control.widget() == Control.Widget.LIST)
  @template.form.list(view = view, control = control)
@else
  @template.form.input(view = view, control = control)
@endif
