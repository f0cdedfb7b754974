@import roverlab.people.Role
@import roverlab.store.Place
@import roverlab.store.RunRecord
@import roverlab.store.Status
@import roverlab.web.http.View
@import roverlab.web.runs.NoteForm
@import roverlab.web.runs.RunLabels
@import roverlab.web.runs.SettingsCard
@param View view
@param RunRecord run
@param NoteForm description
@param boolean sourceKept
@param boolean studyKept
!{var mine = view.person().mayManage(run.setup().owner().id());}
!{var real = run.setup().on() == Place.ROBOT;}
!{var scripted = run.setup().hasOutsideLearner();}
!{var ended = run.status().hasEnded();}
@template.layout(view = view, title = view.t(RunLabels.title(run)), section = "runs", script = "run", style = "run", content = @`
  @template.lessons.back(view = view)
  <div id="run-head" class="stack tight" hx-get="/runs/${run.id()}" hx-trigger="run-changed from:body" hx-select="#run-head > *" hx-sync="this:replace">
    @template.runs.head(view = view, run = run, sourceKept = sourceKept, studyKept = studyKept)
  </div>
  @if(real && run.status() == Status.QUEUED)
    @template.queue.panel(view = view, run = run.id())
  @elseif(real && !ended)
    @template.robot.placement(view = view)
  @endif
  <p id="announcement" class="visually-hidden" role="status"></p>
  <div class="stack">
    @template.runs.panel(view = view, run = run, camera = @`
      @if(real && !ended)
        @template.robot.camera(view = view)
      @endif
    `, learning = @`@template.runs.learning(view = view, run = run)`)
    @template.runs.transport(view = view)
    <div id="live" class="card transport dock" hidden="${ended}">
      @if(mine && !(scripted && run.setup().study() != null))
        <button id="stop" type="button" class="danger">${view.t("Stop run")}</button>
      @endif
      @if(mine && !real && run.setup().study() == null && !scripted)
        <button id="pause" type="button">${view.t("Pause run")}</button>
        <button id="one-step" type="button">${view.t("One step")}</button>
      @endif
      <span id="paused" class="badge warn" hidden>${view.t("Paused")}</span>
      <progress id="progress" value="0" aria-label="${view.t("Progress")}"></progress>
      <span id="progress-text" class="small"></span>
      <p id="stale" class="notice warn" role="alert" hidden>${view.t("No news from the lab: what you see is out of date. The run goes on without this page. Reconnecting…")}</p>
    </div>
  </div>
  @if(real && run.status() == Status.RUNNING)
    @template.queue.panel(view = view)
  @endif
  <div class="columns">
    @for(var card : SettingsCard.of(run.setup()))
      @template.runs.settingsCard(view = view, card = card)
    @endfor
    @if(view.is(Role.OPERATOR) || !run.note().isBlank())
      <div class="stack">
        @if(view.is(Role.OPERATOR))
          <section class="card stack tight">
            <h2>${view.t("What next")}</h2>
            <div class="row">
              <a id="change" class="button" href="/?like=${run.id()}">${scripted ? view.t("Try a built-in learner on this seed") : view.t("Change a setting")}</a>
              @if(RunLabels.hasOwnTask(run))
                <a id="edit-task" class="button" href="/tasks/edit?run=${run.id()}">${view.t("Edit its task")}</a>
              @endif
              @if(!scripted)
                <button id="rerun" type="button" data-moves-robot="${real ? "true" : null}">${real ? view.t("Queue it on the robot again") : view.t("Run it again")}</button>
                <a id="continue" class="button" href="/?from=${run.id()}" data-once-ended hidden="${!ended}">${view.t("Go on learning")}</a>
                <a id="evaluate" class="button" href="/?from=${run.id()}&evaluate" data-once-ended hidden="${!ended}">${view.t("Evaluate its policy")}</a>
              @endif
              @if(mine)
                <button id="delete" type="button" class="danger" data-once-ended hidden="${!ended}">${view.t("Delete")}</button>
              @endif
            </div>
            @if(scripted)
              <p id="scripted" class="help">${view.t("A script chose the actions, and keeps what it learned. To make more runs, run the script again.")}</p>
            @endif
            <p class="help">${view.t("Run {0}", run.id())}</p>
          </section>
        @endif
        @if(mine)
          <section class="card">
            @template.runs.description(view = view, form = description)
          </section>
        @elseif(!run.note().isBlank())
          <section class="card stack tight">
            <h2>${view.t("Note")}</h2>
            <p class="note">${run.note()}</p>
          </section>
        @endif
      </div>
    @endif
  </div>
`)
