@import roverlab.store.RunPage
@import roverlab.web.http.View
@param View view
@param String query
@param RunPage page
@template.layout(view = view, title = view.t("Runs"), section = "runs", script = "history", style = "history", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Runs")}</h1>
      <p>${view.t("Every run in this lab, newest first. Open one to replay it, tick several to compare them, or tick two to replay them side by side.")}</p>
    </div>
    <form class="search" role="search" action="/runs" hx-get="/runs" hx-trigger="input delay:250ms, submit" hx-select="#results > *" hx-target="#results" hx-sync="this:replace">
      <input type="search" name="q" value="${query}" aria-label="${view.t("Search runs")}" placeholder="${view.t("Search names, notes, learners")}">
    </form>
  </header>
  <form id="selection" class="stack" action="/compare">
    <div id="results">
      @if(page.runs().isEmpty() && page.problems().isEmpty())
        <div class="empty" role="status">
          @if(query.isEmpty())
            <h2>${view.t("No runs yet")}</h2>
            <p class="muted">${view.t("Each trial is kept here with its charts, even if you close the tab.")}</p>
            <a class="button primary" href="/">${view.t("Start a trial")}</a>
          @else
            <h2>${view.t("No run matches “{0}”", query)}</h2>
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
            !{var older = "/runs?after=" + page.next() + "&q=" + java.net.URLEncoder.encode(query, java.nio.charset.StandardCharsets.UTF_8);}
            <li class="older"><a id="older" class="button" href="${older}" hx-get="${older}" hx-select=".run-list > li" hx-target="closest li" hx-swap="outerHTML">${view.t("Show older runs")}</a></li>
          @endif
        </ul>
      @endif
    </div>
    <div id="selected" class="card row dock" hidden>
      <strong id="selected-count" role="status"></strong>
      <button id="compare" class="primary">${view.t("Compare")}</button>
      <button id="side-by-side" formaction="/runs/side-by-side">${view.t("Side by side")}</button>
    </div>
  </form>
`)
