@import java.util.List
@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control item
@param List<Control> cells
@param String shown = "on"
<div id="${item.id()}" class="item" role="group" aria-label="${view.t(item.fullLabel())}" tabindex="-1">
  <input type="hidden" name="${item.shownName()}" value="${shown}">
  <div class="cells">
    @for(var cell : cells)
      @template.form.cell(view = view, control = cell)
    @endfor
  </div>
  <button type="button" id="${item.id()}-remove" class="quiet remove" name=":remove" value="${item.path()}" aria-label="${view.t("Remove {0}", item.fullLabel())}" title="${view.t("Remove")}">✕</button>
  @template.form.errors(view = view, control = item)
  @for(var cell : cells)
    @template.form.errors(view = view, control = cell)
  @endfor
</div>
