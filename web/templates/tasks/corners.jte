@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control list
<input type="hidden" name="${list.shownName()}" value="on">
@template.form.errors(view = view, control = list)
<details id="${list.id()}" open="${list.holdsMistake()}">
  <summary>${view.t("Type its {0} corners", list.children().size())}</summary>
  <div class="items corners">
    @for(var corner : list.children())
      @template.form.row(view = view, item = corner, cells = corner.children())
    @endfor
  </div>
  <button type="button" id="${list.id()}-add" class="small" name=":edit" value="${list.key()} ${list.children().size() - 1}">${view.t("Add a corner")}</button>
</details>
