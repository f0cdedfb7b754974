@import roverlab.library.TaskLibrary
@import roverlab.people.Person
@import roverlab.people.Role
@import roverlab.settings.Settings
@import roverlab.task.TaskPreset
@import roverlab.web.http.View
@import roverlab.web.tasks.TaskPicture
@import roverlab.web.tasks.TaskWords
@param View view
@param TaskLibrary.Listing saved
!{var mayEdit = view.is(Role.OPERATOR);}
@template.layout(view = view, title = view.t("Tasks"), section = "tasks", script = "tasks", style = "tasks", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Tasks")}</h1>
      <p>${view.t("A task says what the robot senses, what it can do and what it is rewarded for. Start from a preset and make it your own.")}</p>
    </div>
    @if(mayEdit)
      <button id="open-task" type="button">${view.t("Open a task file")}</button>
      <input type="file" id="task-file" accept=".json,application/json" hidden>
    @endif
  </header>
  <section class="stack tight" aria-labelledby="presets">
    <h2 id="presets">${view.t("Presets")}</h2>
    <div class="task-cards">
      @for(var preset : TaskPreset.all())
        <article id="preset-${preset.name()}" class="card stack tight">
          <div class="picture" data-picture="${view.json(TaskPicture.of(Settings.write(preset.task())))}"></div>
          <h3>${view.t(preset.title())}</h3>
          <p class="help">${view.t(preset.about())}</p>
          @if(mayEdit)
            <div class="row">
              <a class="button small primary try" href="/?task=${preset.name()}">${view.t("Try it")}</a>
              <a class="button small edit" href="/tasks/edit?task=${preset.name()}">${view.t("Change it")}</a>
            </div>
          @endif
        </article>
      @endfor
    </div>
  </section>
  <section class="stack tight" aria-labelledby="saved">
    <h2 id="saved">${view.t("Saved in this lab")}</h2>
    @for(var problem : saved.problems())
      <p class="notice warn">${view.t(problem)}</p>
    @endfor
    @if(saved.tasks().isEmpty())
      <p class="empty muted">${view.t("Nobody has saved a task yet. A saved task can be used by everyone in the lab, by its name.")}</p>
    @else
      <ul class="run-list card">
        @for(var task : saved.tasks())
          <li>
            <div class="what">
              <strong>${task.name()}</strong>
              <p class="help">${view.t(Person.label(task.owner()))} · <time datetime="${task.savedAt()}">${task.savedAt()}</time></p>
              @if(task.about() != null)
                <p class="help excerpt">${view.t(TaskWords.of(task.about()))}</p>
              @endif
            </div>
            <div class="row outcome">
              @if(mayEdit)
                <a class="button small primary try" href="/?task=${task.id()}">${view.t("Try it")}</a>
                <a class="button small edit" href="/tasks/edit?task=${task.id()}">${view.t("Change it")}</a>
              @endif
              <a class="button small download" href="/api/tasks/${task.id()}" download>${view.t("Download")}</a>
              @if(view.person().mayManage(task.owner().id()))
                <button type="button" class="small danger" data-single-click data-deletes="${task.id()}" data-name="${task.name()}">${view.t("Delete")}</button>
              @endif
            </div>
          </li>
        @endfor
      </ul>
    @endif
  </section>
`)
