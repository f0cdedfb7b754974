@import roverlab.lesson.Gradebook
@param roverlab.web.http.View view
@param Gradebook book
!{var assignment = book.assignment();}
!{var path = "/assignments/" + book.id();}
<section class="card stack tight" aria-label="${view.t("For the owner")}">
  @for(var problem : book.problems())
    <p class="notice warn">${view.t(problem)}</p>
  @endfor
  <div class="row">
    <a id="results" class="button" href="/api${path}/results.csv">${view.t("Download the marks (CSV)")}</a>
    <a id="export" class="button" href="/api${path}/assignment.json">${view.t("Export the assignment")}</a>
    <a class="button" href="/assignments/new?like=${book.id()}">${view.t("Edit a copy")}</a>
    <button id="close" hx-post="${path}/change" name="closed" value="${String.valueOf(!assignment.closed())}">${assignment.closed() ? view.t("Take entries again") : view.t("Take no more entries")}</button>
    <button id="delete" class="danger end" hx-post="${path}/delete" hx-confirm="${view.t("Delete this assignment, with every entry and mark? The students' runs are kept.")}">${view.t("Delete")}</button>
  </div>
  <details>
    <summary>${view.t("Change the name, the brief or the length of a turn")}</summary>
    <form class="stack tight" hx-post="${path}/change">
      <div class="field">
        <label for="new-name">${view.t("Name")}</label>
        <input id="new-name" name="name" value="${assignment.name()}" required>
      </div>
      <div class="field">
        <label for="new-brief">${view.t("Brief")}</label>
        <textarea id="new-brief" name="brief" rows="8">${assignment.brief()}</textarea>
      </div>
      <div class="field">
        <label for="new-seconds">${view.t("Length of a robot turn")} <span class="help">(${view.t("s")})</span></label>
        <input id="new-seconds" name="robotSeconds" value="${view.t(roverlab.core.Text.plain(assignment.robotSeconds()))}" inputmode="decimal" required>
      </div>
      <div><button>${view.t("Save")}</button></div>
    </form>
  </details>
</section>
