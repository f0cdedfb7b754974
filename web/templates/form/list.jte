@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control control
<fieldset id="${control.id()}" class="stack tight">
  <legend>${view.t(control.label())}</legend>
  <input type="hidden" name="${control.shownName()}" value="on">
  @template.form.help(view = view, control = control)
  @for(var item : control.children())
    <div id="${item.id()}-item" class="card stack tight">
      @if(item.widget() == Control.Widget.FAMILY)
        @template.form.family(view = view, control = item)
      @else
        <input type="hidden" name="${item.shownName()}" value="on">
        @template.form.errors(view = view, control = item)
        @template.form.fields(view = view, controls = item.children())
      @endif
      <div><button type="button" class="small" name=":remove" value="${item.path()}">${view.t("Remove")}</button></div>
    </div>
  @endfor
  <div><button type="button" id="${control.id()}-add" name=":add" value="${control.path()}">${view.t("Add another")}</button></div>
</fieldset>
