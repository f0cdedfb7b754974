@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
<div id="${control.id()}-help">
  @template.form.errors(view = view, control = control)
  <p class="help">${view.t(control.help())}</p>
</div>
