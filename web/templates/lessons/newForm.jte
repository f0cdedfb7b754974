@param roverlab.web.http.View view
@param roverlab.web.lessons.SettingPages.Form form
!{var settings = form.settings();}
<form id="assignment" class="stack" method="post" action="/assignments/new" data-redraw="${settings.redrawPath()}" autocomplete="off">
  <section class="card stack">
    <div class="field">
      <label for="import">${view.t("Import an exported assignment")}</label>
      <input id="import" type="file" accept=".json,application/json" data-opens-into="file">
    </div>
    @template.form.fields(view = view, controls = settings.controlsExcept("task", "learner", "open", "closed"))
  </section>
  <div class="columns">
    <section class="card">@template.tasks.choice(view = view, control = settings.control("task"), choice = form.task())</section>
    <section class="card">@template.form.family(view = view, control = settings.control("learner"))</section>
  </div>
  <fieldset class="card stack tight">
    <legend>${view.t("Students may change")}</legend>
    <div class="fields">
      @for(var choice : form.choices().entrySet())
        <label class="check"><input type="checkbox" id="opens-${choice.getKey().replace('.', '-')}" name="opens" value="${choice.getKey()}" checked="${form.open().contains(choice.getKey())}"> ${view.t(choice.getValue())}</label>
      @endfor
    </div>
    <p class="help">${view.t("Open nothing that makes the score easier to get, such as the robot's speed, the arena or the length.")}</p>
  </fieldset>
  <div id="go" class="card dock stack tight">
    @template.form.problem(view = view, form = settings)
    <div><button id="set" class="primary">${view.t("Set this assignment")}</button></div>
  </div>
</form>
