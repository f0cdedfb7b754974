@import roverlab.study.archive.Study
@import roverlab.study.archive.StudyRecord
@import roverlab.web.http.View
@param View view
@param StudyRecord study
@param Study.Progress progress
@param int baseline
<div id="progress" class="stack tight" hx-get="/studies/${study.id()}/progress?seen=${progress.done()}&amp;baseline=${baseline}" hx-trigger="every 1s" hx-swap="outerHTML">
  <p class="row">@template.studies.badges(view = view, study = study) <span id="progress-text">${view.t(progress.text())}</span></p>
  <progress max="${progress.planned()}" value="${progress.done()}" aria-labelledby="progress-text"></progress>
</div>
