@import java.util.List
@import roverlab.web.http.View
@import roverlab.web.tasks.Formulas
@import roverlab.web.tasks.TaskEditor
@param View view
@param TaskEditor editor
@param boolean saved = false
!{var task = editor.control();}
!{var sensors = task.child("sensors");}
!{var actions = task.child("actions");}
!{var arena = task.child("arena");}
!{var obstacles = arena.child("obstacles");}
!{var tape = arena.child("line");}
!{var outline = arena.child("outline");}
<form id="task" class="stack" method="post" action="/tasks" data-redraw="${editor.form().redrawPath()}" data-picture="${view.json(editor.picture())}" autocomplete="off">
  <%-- Enter presses a form's first button. Here it must not save, or download. --%>
  <button disabled hidden></button>
  <header class="page-head">
    <div>
      <h1>${view.t("Edit a task")}</h1>
      <p>${view.t("Change anything: the pictures follow, and mistakes show as you type.")}</p>
    </div>
    <div class="row">
      <button type="button" id="open-task">${view.t("Open a task file")}</button>
      <input type="file" id="task-file" accept=".json,application/json" data-opens-into=":file" hidden>
      <button id="download-task" formaction="/tasks/file">${view.t("Download")}</button>
    </div>
  </header>
  <div id="carried" hidden>
    <input type="hidden" name="task.type" value="${task.kind().type()}">
    <input type="hidden" name="${task.shownName()}" value="${task.kind().type()}">
    <input type="hidden" name="${TaskEditor.SAVED}" value="${editor.saved()}">
    @for(var parameter : editor.foreign().entrySet())
      @for(var value : parameter.getValue())
        <input type="hidden" name="${parameter.getKey()}" value="${value}">
      @endfor
    @endfor
  </div>
  <section id="basics" class="card fields">
    @for(var key : List.of("name", "minutes", "stepSeconds", "about"))
      @template.form.control(view = view, control = task.child(key))
    @endfor
  </section>

  <section id="sensing" class="card part" aria-labelledby="sensing-title">
    <h2 id="sensing-title">${view.t("What the robot senses")}</h2>
    <div id="robot-picture" class="picture" data-drawn-here></div>
    <div id="${sensors.id()}" class="stack tight" tabindex="-1">
      <input type="hidden" name="${sensors.shownName()}" value="on">
      @template.form.help(view = view, control = sensors)
      <div class="items">
        @for(var sensor : sensors.children())
          @template.form.row(view = view, item = sensor, cells = TaskEditor.fieldsOf(sensor), shown = sensor.child("kind").choice())
        @endfor
      </div>
      <div class="row">
        <button type="button" id="add-sensor" name=":edit" value="sensor" disabled="${editor.isFull(sensors)}">${view.t("Add a sensor")}</button>
        <button type="button" id="add-ring" name=":edit" value="ring" disabled="${editor.isFull(sensors)}">${view.t("Add a ring of eight")}</button>
      </div>
      @template.tasks.legend(view = view, list = sensors)
    </div>
  </section>

  <section id="acting" class="card part" aria-labelledby="acting-title">
    <h2 id="acting-title">${view.t("What it can do")}</h2>
    <div id="actions-picture" class="picture" data-drawn-here hidden="${editor.continuous()}"></div>
    <div id="${actions.id()}" class="stack tight" tabindex="-1">
      <input type="hidden" name="${actions.shownName()}" value="on">
      @template.form.errors(view = view, control = actions)
      <div id="action-list" class="stack tight" hidden="${editor.continuous()}">
        <p class="help">${view.t("Each action sets both wheels, from −1 (full reverse) to 1 (full ahead), for one step.")}</p>
        <div class="items">
          @for(var action : actions.children())
            @template.form.row(view = view, item = action, cells = action.children())
          @endfor
        </div>
        <div><button type="button" id="add-action" name=":edit" value="action" disabled="${editor.isFull(actions)}">${view.t("Add an action")}</button></div>
      </div>
      <label class="check small"><input type="checkbox" id="continuous" name="${TaskEditor.CONTINUOUS}" value="wheels" checked="${editor.continuous()}">${view.t("Let a learner of your own, in Python, give any two speeds instead")}</label>
    </div>
  </section>

  <section id="rewarding" class="card part" aria-labelledby="rewarding-title">
    <h2 id="rewarding-title">${view.t("What it is rewarded for")}</h2>
    <div class="stack">
      @for(var key : Formulas.KEYS)
        @template.tasks.formula(view = view, control = task.child(key), formulas = editor.formulas())
      @endfor
    </div>
    <div class="aside stack tight">
      <h3>${view.t("What a formula may use")}</h3>
      @template.tasks.names(view = view, formulas = editor.formulas())
    </div>
  </section>

  <section id="driving" class="card part" aria-labelledby="driving-title">
    <h2 id="driving-title">${view.t("Where it drives")}</h2>
    <div class="picture stack tight">
      <div id="arena-picture" data-drawn-here></div>
      <p class="help">${view.t("Drag an obstacle, the tape or a corner. A square handle resizes, and a small dot adds a corner. On the real robot, your own floor is the arena.")}</p>
    </div>
    <div id="${arena.id()}" class="stack" tabindex="-1">
      <input type="hidden" name="${arena.shownName()}" value="on">
      @template.form.errors(view = view, control = arena)
      <div id="walls" class="stack tight">
        <h3>${view.t("Walls")}</h3>
        !{var sizes = List.of(arena.child("preset"), arena.child("width"), arena.child("depth"));}
        @if(outline.children().isEmpty() || sizes.stream().anyMatch(roverlab.web.form.Control::needsShowing))
          <div class="cells">
            @for(var size : sizes)
              @template.form.cell(view = view, control = size)
            @endfor
          </div>
          @for(var size : sizes)
            @template.form.errors(view = view, control = size)
          @endfor
        @endif
        @if(outline.children().isEmpty())
          <div><button type="button" id="own-walls" class="small" name=":edit" value="outline">${view.t("Shape the walls yourself")}</button></div>
        @else
          @template.tasks.corners(view = view, list = outline)
          <div><button type="button" id="usual-walls" class="small" name=":edit" value="no-outline">${view.t("Choose a layout instead")}</button></div>
        @endif
      </div>
      <div id="${obstacles.id()}" class="stack tight">
        <h3>${view.t(obstacles.label())}</h3>
        <input type="hidden" name="${obstacles.shownName()}" value="on">
        @template.form.errors(view = view, control = obstacles)
        <div class="items">
          @for(var obstacle : obstacles.children())
            @template.form.row(view = view, item = obstacle, cells = TaskEditor.sizesOf(obstacle))
          @endfor
        </div>
        <div class="row">
          <button type="button" id="add-post" class="small" name=":edit" value="post">${view.t("Add a post")}</button>
          <button type="button" id="add-box" class="small" name=":edit" value="box">${view.t("Add a box")}</button>
        </div>
      </div>
      <div id="tape" class="stack tight">
        <h3>${view.t(tape.label())}</h3>
        @if(tape.children().isEmpty())
          <div><button type="button" id="add-tape" class="small" name=":edit" value="tape">${view.t("Lay a tape to follow")}</button></div>
        @else
          @template.form.control(view = view, control = arena.child("lineWidth"))
          @template.tasks.corners(view = view, list = tape)
          <div><button type="button" id="remove-tape" class="small" name=":edit" value="no-tape">${view.t("Take up the tape")}</button></div>
        @endif
      </div>
      @template.form.fold(view = view, title = view.t("More settings"), controls = List.of(task.child("chassis")))
    </div>
  </section>

  <div id="finish" class="card dock">
    @template.form.problem(view = view, form = editor.form())
    <div class="row">
      @if(saved)
        <a id="saved" class="badge good" href="/tasks" data-until-edited>${view.t("Saved")}</a>
      @endif
      <button id="save-task">${view.t("Save for the lab")}</button>
      <a id="study-task" class="button" href="/studies/new" data-carries>${view.t("Plan a study")}</a>
      <a id="try-task" class="button primary" href="/" data-carries>${view.t("Try it")}</a>
    </div>
  </div>
</form>
