@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
!{var id = control.id();}
!{var invalid = control.invalid();}
<div class="field${control.widget() == Control.Widget.PARAGRAPH ? " wide" : ""}">
  @if(control.widget() == Control.Widget.CHECKBOX)
    <input type="hidden" name="${control.path()}" value="false">
    <label class="check">
      <input type="checkbox" id="${id}" name="${control.path()}" value="true" checked="${control.text().equals("true")}" aria-describedby="${id}-help" aria-invalid="${invalid}">
      ${view.t(control.label())}
    </label>
  @else
    <label for="${id}">
      ${view.t(control.label())}
      @if(control.unit() != null)
        <span class="help">(${view.t(control.unit())})</span>
      @endif
    </label>
    @if(control.widget() == Control.Widget.SELECT)
      <select id="${id}" name="${control.path()}" aria-describedby="${id}-help" aria-invalid="${invalid}">
        @if(control.optional())
          <option value="${" "}">${view.t("not set")}</option>
        @endif
        @for(var choice : control.choices())
          <option value="${choice}" selected="${choice.equals(control.choice())}">${view.t(choice)}</option>
        @endfor
      </select>
    @elseif(control.widget() == Control.Widget.PARAGRAPH)
      <textarea id="${id}" name="${control.path()}" rows="3" aria-describedby="${id}-help" aria-invalid="${invalid}">&#10;${control.text()}</textarea>
    @else
      <input id="${id}" name="${control.path()}" value="${control.text()}" placeholder="${control.placeholder()}" inputmode="${control.inputMode()}" autocomplete="off" aria-describedby="${id}-help" aria-invalid="${invalid}">
    @endif
  @endif
  @template.form.help(view = view, control = control)
</div>
