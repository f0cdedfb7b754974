@import roverlab.web.http.View
@import roverlab.web.form.Control
@import roverlab.web.tasks.Formulas
@param View view
@param Control control
@param Formulas formulas
!{var excerpt = formulas.excerpt(control.key());}
<div class="field wide">
  <label for="${control.id()}">${view.t(control.label())}</label>
  <textarea id="${control.id()}" class="formula" name="${control.path()}" rows="${control.text().length() > 40 ? 3 : 1}" spellcheck="false" autocapitalize="off" aria-describedby="${control.id()}-help" aria-invalid="${control.invalid()}">&#10;${control.text()}</textarea>
  @if(excerpt != null)
    <code class="excerpt-of-formula">${excerpt.before()}<mark>${excerpt.fault()}</mark>${excerpt.after()}</code>
  @endif
  @template.form.help(view = view, control = control)
</div>
