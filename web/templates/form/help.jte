@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
<div id="${control.id()}-help">
  @if(control.error() != null)
    <p class="field-error">${view.t("{0}: {1}", control.label(), control.error())}</p>
  @endif
  <p class="help">${view.t(control.help())}</p>
</div>
