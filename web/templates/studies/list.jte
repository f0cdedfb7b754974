@import roverlab.people.Role
@import roverlab.study.Studies
@import roverlab.web.http.View
@param View view
@param Studies.Page page
@template.layout(view = view, title = view.t("Studies"), section = "studies", script = "studies", style = "studies", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Studies")}</h1>
      <p>${view.t("A study repeats several learners or settings over the same seeds, and shows which differences are real.")}</p>
    </div>
    <div class="row">
      @if(view.is(Role.OWNER))
        <button type="button" id="import">${view.t("Import a zip")}</button>
        <input type="file" id="import-file" accept=".zip,application/zip" hidden>
      @endif
      @if(view.is(Role.OPERATOR))
        <a id="new-study" class="button primary" href="/studies/new">${view.t("Plan a study")}</a>
      @endif
    </div>
  </header>
  @for(var problem : page.problems())
    <p class="notice warn">${view.t(problem)}</p>
  @endfor
  @if(page.studies().isEmpty())
    <div class="empty">
      <h2>${view.t("No studies yet")}</h2>
      <p class="muted">${view.t("The first paper's fifteen half-hour runs take a few seconds in the simulator.")}</p>
    </div>
  @else
    <form class="stack" action="/compare">
      <ul class="study-list card">
        @for(var study : page.studies())
          <li>
            <input type="checkbox" name="run" value="${study.id()}" aria-label="${view.t("Select {0}", study.name())}" disabled="${!study.status().hasEnded()}">
            <div>
              <a href="/studies/${study.id()}">${study.name()}</a>
              <p class="help">@template.studies.byline(view = view, study = study)</p>
            </div>
            <span class="row">@template.studies.badges(view = view, study = study)</span>
          </li>
        @endfor
      </ul>
      <div id="compare-studies" class="card row dock"><button class="primary">${view.t("Compare")}</button></div>
    </form>
  @endif
  @if(page.next() != null)
    <p><a class="button" href="/studies?after=${page.next()}">${view.t("Show older studies")}</a></p>
  @endif
`)
