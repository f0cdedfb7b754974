@import roverlab.store.RunRecord
@import roverlab.store.Status
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param RunRecord run
@param boolean sourceKept
@param boolean studyKept
!{var setup = run.setup();}
<header class="page-head">
  <div class="stack tight">
    <h1>${view.t(RunLabels.title(run))}</h1>
    <div class="row small muted">
      @template.runs.badges(view = view, run = run)
      @if(!run.name().isBlank())
        <span>${view.t(RunLabels.learnerAndTask(run))} ·</span>
      @endif
      @if(setup.learnerType().equals("auto"))
        <span>${view.t(RunLabels.methodOfAuto(run))} ·</span>
      @endif
      <span>${view.t("Seed {0}", setup.seed())} · ${view.t(RunLabels.starter(run))} · <time datetime="${setup.createdAt()}">${setup.createdAt()}</time></span>
      @if(setup.study() != null)
        <a href="/studies/${setup.study().id()}">${view.t("Part of a study")}</a>
      @elseif(studyKept)
        <a id="rerun-of" href="/studies/${setup.rerunOf().id()}">${view.t("Rerun from a study")}</a>
      @endif
      @if(sourceKept)
        <a href="/runs/${setup.from()}">${view.t("Began with the policy of run {0}", setup.from())}</a>
      @elseif(setup.from() != null)
        <span>${view.t("Began with the policy of run {0}, which is no longer here", setup.from())}</span>
      @endif
    </div>
  </div>
  <div class="row">
    @if(run.status().hasEnded())<a id="run-importance" class="button" href="/runs/${run.id()}/importance">${view.t("Which sensors matter?")}</a>@endif
    <a id="download-json" class="button" href="/api/runs/${run.id()}/history.json" download>${view.t("Download JSON")}</a>
    <a id="download-csv" class="button" href="/api/runs/${run.id()}/history.csv" download>${view.t("Download CSV")}</a>
  </div>
</header>
@if(run.endMessage() != null && run.status() != Status.FINISHED)
  <p id="end-reason" class="notice ${RunLabels.tone(run.status())}">${view.t(run.endMessage())}</p>
@endif
