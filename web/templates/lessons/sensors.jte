@import roverlab.web.tasks.TaskEditor
@param roverlab.web.http.View view
@param roverlab.web.form.Control sensors
<div id="${sensors.id()}" class="stack tight wide" tabindex="-1">
  <input type="hidden" name="${sensors.shownName()}" value="on">
  @template.form.help(view = view, control = sensors)
  <div class="items">
    @for(var sensor : sensors.children())
      @template.form.row(view = view, item = sensor, cells = TaskEditor.fieldsOf(sensor))
    @endfor
  </div>
  <div><button type="button" id="add-sensor" name=":add" value="${sensors.path()}">${view.t("Add a sensor")}</button></div>
  @template.tasks.legend(view = view, list = sensors)
</div>
