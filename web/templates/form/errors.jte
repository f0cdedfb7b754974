@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
@for(var mistake : control.mistakes())
  <p id="${control.id()}-error" class="field-error">${mistake.brief(view)}</p>
@endfor
