@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
<label class="cell" data-key="${control.key()}" title="${view.t(control.help())}">
  <span>${view.t(control.label())}@if(control.unit() != null) (${view.t(control.unit())})@endif</span>
  @if(control.widget() == Control.Widget.SELECT)
    <select id="${control.id()}" name="${control.path()}" aria-invalid="${control.invalid()}">
      @for(var choice : control.choices())
        <option value="${choice}" selected="${choice.equals(control.choice())}">${view.t(choice)}</option>
      @endfor
    </select>
  @else
    <input id="${control.id()}" name="${control.path()}" value="${control.text()}" placeholder="${control.placeholder()}" inputmode="${control.inputMode()}" autocapitalize="off" spellcheck="false" aria-invalid="${control.invalid()}" aria-describedby="${control.invalid() == null ? null : control.id() + "-error"}">
  @endif
</label>
