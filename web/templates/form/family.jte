@import gg.jte.Content
@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
@param Content remarks = null
!{var chosen = control.kind();}
<div class="stack wide" data-family>
  <div class="field family">
    <label for="${control.id()}">${view.t(control.label())}</label>
    <input type="hidden" name="${control.shownName()}" value="${chosen == null ? "none" : chosen.type()}">
    <select id="${control.id()}" name="${control.path()}.type" aria-describedby="${control.id()}-help" aria-invalid="${control.invalid()}">
      @if(control.optional())
        <option value="${" "}">${view.t("not set")}</option>
      @endif
      @for(var kind : control.kinds())
        <option value="${kind.type()}" selected="${kind.equals(chosen)}">${view.t(kind.title())}</option>
      @endfor
    </select>
    @if(chosen == null || control.invalid() != null)
      @template.form.help(view = view, control = control)
    @else
      <div id="${control.id()}-help">@template.form.about(view = view, kind = chosen)</div>
    @endif
  </div>
  ${remarks}
  @template.form.fields(view = view, controls = control.children())
</div>
