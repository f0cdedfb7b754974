@import roverlab.study.report.ComparisonFigures
@import roverlab.study.archive.Study
@import roverlab.study.archive.StudyRecord
@import roverlab.web.http.View
@param View view
@param StudyRecord study
@param Study.Progress progress
@param int baseline
@param ComparisonFigures figures = null
@template.studies.progress(view = view, study = study, progress = progress, baseline = baseline)
@if(figures != null)
  <div id="results" class="stack" hx-swap-oob="true">
    @template.studies.results(view = view, figures = figures, api = "/api/studies/" + study.id(), study = study.id())
  </div>
@endif
