@import roverlab.people.Role
@import roverlab.settings.Names
@import roverlab.store.Place
@import roverlab.study.archive.Study
@import roverlab.study.archive.StudyRecord
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@import roverlab.web.studies.StudyPages
@param View view
@param StudyRecord study
@param Study.Progress progress
@param int repeats
@param boolean hasRobot
@param boolean scripted
!{var api = "/api/studies/" + study.id();}
!{var page = "/studies/" + study.id();}
!{var manages = view.person().mayManage(study.owner().id());}
!{var ended = study.status().hasEnded();}
!{var onRobot = study.on() == Place.ROBOT;}
@template.layout(view = view, title = study.name(), section = "studies", script = "study", style = "studies", content = @`
  <div id="study" class="stack" data-live>
    <header id="study-head" class="page-head">
      <div>
        <h1>${study.name()}</h1>
        <p>@template.studies.byline(view = view, study = study)</p>
      </div>
      <div class="row">
        @if(ended)
          @template.studies.badges(view = view, study = study)
        @endif
        <a id="export" class="button" href="${api}/export.zip" download>${view.t("Download zip")}</a>
        @if(view.is(Role.OPERATOR) && !scripted)
          <a id="copy" class="button" href="/studies/new?from=${study.id()}">${view.t("Edit a copy")}</a>
          @if(hasRobot && !onRobot)
            <a id="to-robot" class="button" href="/studies/new?from=${study.id()}&amp;robot">${view.t("Plan it for the robot")}</a>
          @endif
        @endif
        @if(manages && ended)
          <button id="delete" class="danger" hx-delete="${api}" hx-confirm="${view.t("Delete this study and all its runs? This cannot be undone.")}">${view.t("Delete")}</button>
        @elseif(manages)
          <button id="cancel" class="danger" hx-post="${api}/stop?brief" hx-swap="none">${view.t("Cancel the study")}</button>
        @endif
      </div>
    </header>
    @if(ended && progress.done() < progress.planned())
      <div id="cut" class="notice row ${RunLabels.tone(study.status())}">
        @if(study.endMessage() != null)
          <p>${view.t(study.endMessage())}</p>
        @endif
        @if(manages && !scripted)
          <button id="resume" class="primary" hx-post="${page}/resume" data-moves-robot="${onRobot}">${view.t("Resume: {0} to go", progress.planned() - progress.done())}</button>
        @endif
      </div>
    @elseif(!ended)
      <section id="progress" class="card stack tight" data-address="${page}/progress" data-status="${Names.of(study.status())}" data-done="${progress.done()}">
        <p class="row">@template.studies.badges(view = view, study = study) <span id="progress-text">${view.t(progress.text())}</span></p>
        <progress max="${progress.planned()}" value="${progress.done()}" aria-labelledby="progress-text"></progress>
        @if(onRobot)
          <p class="help"><a href="/robot">${view.t("Its runs take their turn in the robot's queue, in shuffled blocks. Arm the robot on its page.")}</a></p>
        @endif
      </section>
    @endif
  </div>
  @if(onRobot && !ended)
    @template.robot.placement(view = view)
    @template.queue.panel(view = view)
  @endif
  $unsafe{StudyPages.SLOT}
  @if(manages)
    <section id="carry-on" class="card columns" data-live>
      <form id="rename" class="field" hx-post="${page}/name">
        <label for="study-name">${view.t("Name")}</label>
        <div class="row">
          <input id="study-name" name="name" value="${study.name()}" maxlength="200" required>
          <button>${view.t("Rename")}</button>
        </div>
      </form>
      @if(scripted)
        <p id="scripted" class="help">${view.t("A script chose the actions, and keeps what it learned. To make more runs, run the script again.")}</p>
      @elseif(ended)
        <form id="add-repeats" class="field" hx-post="${page}/resume">
          <label for="repeats">${view.t("Repeats in all, counting the present {0}", repeats)}</label>
          <div class="row">
            <input id="repeats" name="repeats" inputmode="numeric" data-planned="${repeats}" autocomplete="off" required>
            <button data-moves-robot="${onRobot}">${view.t("Add repeats")}</button>
          </div>
        </form>
      @endif
    </section>
  @endif
`)
