@import gg.jte.Content
@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
@param Content remarks = null
@param Content moreOptions = null
@param String picked = null
@param Content about = null
@param Content body = null
!{var chosen = control.kind();}
!{var shown = picked != null ? picked : chosen == null ? "none" : chosen.type();}
<div class="stack wide" data-family>
  <div class="field family">
    <label for="${control.id()}">${view.t(control.label())}</label>
    <input type="hidden" name="${control.shownName()}" value="${shown}">
    @if(picked != null)
      <input type="hidden" name="${control.memberName()}" value="${chosen.type()}">
    @endif
    <select id="${control.id()}" name="${control.path()}.type" aria-describedby="${control.id()}-help" aria-invalid="${control.invalid()}">
      @if(control.optional())
        <option value="${" "}">${view.t("not set")}</option>
      @endif
      @for(var kind : control.kinds())
        <option value="${kind.type()}" selected="${kind.type().equals(shown)}">${view.t(kind.title())}</option>
      @endfor
      ${moreOptions}
    </select>
    @if(chosen == null || control.invalid() != null)
      @template.form.help(view = view, control = control)
    @elseif(about != null)
      <div id="${control.id()}-help">${about}</div>
    @else
      <div id="${control.id()}-help">@template.form.about(view = view, kind = chosen)</div>
    @endif
  </div>
  ${remarks}
  @if(body != null)
    ${body}
  @else
    @template.form.fields(view = view, controls = control.children())
  @endif
</div>
