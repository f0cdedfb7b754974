@import roverlab.study.archive.StudyRecord
@import roverlab.store.Place
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param StudyRecord study
<span class="status badge ${RunLabels.tone(study.status())}">${view.t(RunLabels.status(study.status()))}</span>
@if(study.on() == Place.ROBOT)
  <span class="badge warn">${view.t("Robot")}</span>
@else
  <span class="badge">${view.t("Simulator")}</span>
@endif
