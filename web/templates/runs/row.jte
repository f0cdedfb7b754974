@import roverlab.store.RunRecord
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param RunRecord run
@param boolean selectable = false
!{var title = view.t(RunLabels.title(run));}
<li>
  @if(selectable)
    <label class="pick"><input type="checkbox" name="run" value="${run.id()}" aria-label="${view.t("Select {0}, run {1}", title, run.id())}"></label>
  @endif
  <div class="what">
    <a href="/runs/${run.id()}">${title}</a>
    <p class="help">
      @if(!run.name().isBlank())
        ${view.t(RunLabels.learnerAndTask(run))} ·
      @endif
      ${view.t("Seed {0}", run.setup().seed())} · ${view.t(RunLabels.starter(run))} · <time datetime="${run.setup().createdAt()}">${run.setup().createdAt()}</time>
    </p>
    @if(!run.note().isBlank())
      <p class="help excerpt">${run.note()}</p>
    @endif
  </div>
  <div class="outcome">
    <span class="small">${view.t(RunLabels.result(run))}</span>
    <span class="row">
      @template.runs.badges(view = view, run = run)
    </span>
  </div>
</li>
