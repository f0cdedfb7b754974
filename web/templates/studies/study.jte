@import roverlab.people.Role
@import roverlab.study.report.ComparisonFigures
@import roverlab.study.archive.Study
@import roverlab.study.archive.StudyRecord
@import roverlab.store.Place
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param StudyRecord study
@param Study.Progress progress
@param ComparisonFigures figures
@param boolean hasRobot
!{var api = "/api/studies/" + study.id();}
!{var manages = view.person().mayManage(study.owner().id());}
@template.layout(view = view, title = study.name(), section = "studies", script = "studies", style = "studies", content = @`
  <header class="page-head">
    <div>
      <h1>${study.name()}</h1>
      <p>@template.studies.byline(view = view, study = study)</p>
    </div>
    <div class="row">
      @if(study.status().hasEnded())
        @template.studies.badges(view = view, study = study)
      @endif
      <a id="export" class="button" href="${api}/export.zip" download>${view.t("Download zip")}</a>
      @if(view.is(Role.OPERATOR))
        <a id="copy" class="button" href="/studies/new?from=${study.id()}">${view.t("Edit a copy")}</a>
        @if(hasRobot && study.on() == Place.SIMULATOR)
          <a id="to-robot" class="button" href="/studies/new?from=${study.id()}&amp;robot">${view.t("Plan it for the robot")}</a>
        @endif
      @endif
      @if(manages && study.status().hasEnded())
        <button id="delete" class="danger" hx-delete="${api}" hx-confirm="${view.t("Delete this study and all its runs? This cannot be undone.")}">${view.t("Delete")}</button>
      @elseif(manages)
        <button id="cancel" class="danger" hx-post="${api}/stop?brief" hx-swap="none">${view.t("Cancel the study")}</button>
      @endif
    </div>
  </header>
  @if(study.endMessage() != null)
    <p class="notice ${RunLabels.tone(study.status())}">${view.t(study.endMessage())}</p>
  @endif
  @if(!study.status().hasEnded())
    <section class="card stack tight">
      @template.studies.progress(view = view, study = study, progress = progress, baseline = figures.comparison().baseline())
      @if(study.on() == Place.ROBOT)
        <p class="help"><a href="/robot">${view.t("Its runs take their turn in the robot's queue, in shuffled blocks. Arm the robot on its page.")}</a></p>
      @endif
    </section>
    @if(study.on() == Place.ROBOT)
      @template.robot.placement(view = view)
      @template.queue.panel(view = view)
    @endif
  @endif
  <div id="results" class="stack">
    @template.studies.results(view = view, figures = figures, api = api, study = study.id())
  </div>
`)
