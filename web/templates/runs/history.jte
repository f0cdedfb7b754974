@import java.util.List
@import roverlab.library.SavedTask
@import roverlab.store.RunPage
@import roverlab.study.archive.StudyRecord
@import roverlab.web.runs.RunFilters
@import roverlab.web.http.View
@param View view
@param RunFilters filters
@param List<SavedTask> tasks
@param List<StudyRecord> studies
@param RunPage page
@template.layout(view = view, title = view.t("Runs"), section = "runs", script = "history", style = "history", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Runs")}</h1>
      <p>${view.t("Every run in this lab, newest first. Open one to replay it, tick several to compare them, or tick two to replay them side by side.")}</p>
    </div>
  </header>
  @template.runs.filters(view = view, filters = filters, page = page, tasks = tasks, studies = studies)
  <form id="selection" class="stack" action="/compare" autocomplete="off">
    <div id="ticked" hidden></div>
    <div id="results">
      @if(page.runs().isEmpty() && page.problems().isEmpty())
        <div class="empty" role="status">
          @if(filters.isEmpty())
            <h2>${view.t("No runs yet")}</h2>
            <p class="muted">${view.t("Each run is kept here with its charts, even if you close the tab.")}</p>
            <a class="button primary" href="/">${view.t("Start a run")}</a>
          @else
            <h2>${view.t("No run matches")}</h2>
            <a href="/runs">${view.t("All runs")}</a>
          @endif
        </div>
      @else
        <ul class="run-list card">
          @for(var problem : page.problems())
            <li class="damaged"><p class="notice warn">${view.t(problem)}</p></li>
          @endfor
          @for(var run : page.runs())
            @template.runs.row(view = view, run = run, selectable = true)
          @endfor
          @if(page.next() != null)
            !{var older = "/runs?" + view.query().replaceAll("(^|&)after=[^&]*", "") + "&after=" + page.next();}
            <li class="older"><a id="older" class="button" href="${older}" hx-get="${older}" hx-select=".run-list > li" hx-target="closest li" hx-swap="outerHTML">${view.t("Show older runs")}</a></li>
          @endif
        </ul>
      @endif
    </div>
    <div id="selected" class="card row dock" hidden>
      <strong id="selected-count" role="status"></strong>
      <button id="compare" class="primary">${view.t("Compare")}</button>
      <button id="side-by-side" formaction="/runs/side-by-side">${view.t("Side by side")}</button>
      <button id="untick" type="button" class="quiet">${view.t("Clear")}</button>
    </div>
  </form>
`)
