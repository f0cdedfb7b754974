@import roverlab.lab.queue.QueueState
@import roverlab.store.RunRecord
@import roverlab.store.Status
@import roverlab.web.View
@import roverlab.web.pages.RunLabels
@param View view
@param RunRecord run
@param QueueState queue
!{var setup = run.setup();}
<header class="page-head">
  <div class="stack tight">
    <h1>${view.t(RunLabels.title(run))}</h1>
    <div class="row small muted">
      @template.runs.badges(view = view, run = run)
      @if(!run.name().isBlank())
        <span>${view.t(RunLabels.learnerAndTask(run))} ·</span>
      @endif
      <span>${view.t("Seed {0}", setup.seed())} · ${view.t(RunLabels.starter(run))} · <time datetime="${setup.createdAt()}">${setup.createdAt()}</time></span>
      @if(setup.study() != null)
        <a href="/studies/${setup.study().id()}">${view.t("Part of a study")}</a>
      @endif
      @if(setup.from() != null)
        <a href="/runs/${setup.from()}">${view.t("Began with the policy of run {0}", setup.from())}</a>
      @endif
    </div>
  </div>
  <div class="row">
    <a id="download-json" class="button" href="/api/runs/${run.id()}/history.json" download>${view.t("Download JSON")}</a>
    <a id="download-csv" class="button" href="/api/runs/${run.id()}/history.csv" download>${view.t("Download CSV")}</a>
  </div>
</header>
@if(run.endMessage() != null && run.status() != Status.FINISHED)
  <p id="end-reason" class="notice ${RunLabels.tone(run.status())}">${view.t(run.endMessage())}</p>
@endif
@for(var waiting : queue.waiting())
  @if(waiting.run().id().equals(run.id()))
    <p id="turn" class="notice info" hx-get="/runs/${run.id()}" hx-trigger="every 3s" hx-select="#turn" hx-target="this" hx-swap="outerHTML">
      @if(waiting.place() == 1 && queue.awaitingPlacement())
        ${view.t("It is this run's turn. It starts when someone puts the robot in place and presses “Robot placed”.")}
      @else
        ${view.t("This run is number {0} in the robot's queue, with about {1} min ahead of it.", waiting.place(), waiting.waitMinutes())}
        ${queue.paused() ? view.t("The queue is paused until the owner resumes it.") : ""}
      @endif
      <a id="open-queue" href="/robot#queue">${view.t("Open the queue")}</a>
    </p>
  @endif
@endfor
