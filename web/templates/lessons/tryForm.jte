@param roverlab.web.http.View view
@param roverlab.web.lessons.TryForm form
<form id="try" class="card stack" method="post" action="/assignments/${form.id()}/try" data-redraw="${form.settings().redrawPath()}" autocomplete="off">
  <h2>${view.t("Your settings")}</h2>
  @for(var group : form.groups())
    <input type="hidden" name="${group.shownName()}" value="${group.kind() == null ? "on" : group.kind().type()}">
    @if(group.kind() != null)
      <input type="hidden" name="${group.path()}.type" value="${group.kind().type()}">
    @endif
  @endfor
  <div class="fields">
    @for(var control : form.fields())
      @if(control.path().equals("task.sensors"))
        @template.lessons.sensors(view = view, sensors = control)
      @else
        @template.form.control(view = view, control = control)
      @endif
    @endfor
  </div>
  <div id="try-go" class="stack tight">
    @template.form.problem(view = view, form = form.settings())
    <div class="row">
      <button id="try-button" class="primary">${view.t("Try it")}</button>
      <button id="watch-button" name="watch" value="yes">${view.t("Watch it learn in real time")}</button>
    </div>
  </div>
</form>
