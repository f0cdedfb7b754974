@import roverlab.store.Place
@import roverlab.store.RunRecord
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param RunRecord run
!{var flaw = RunLabels.flaw(run);}
@if(flaw.isPresent())
  <span class="flaw badge warn">${view.t(flaw.get().label())}</span>
@endif
<span class="status badge ${flaw.isPresent() && run.status() == roverlab.store.Status.FINISHED ? "" : RunLabels.tone(run.status())}">${view.t(RunLabels.status(run.status()))}</span>
<span class="body badge${run.setup().on() == Place.ROBOT ? " warn" : ""}">${view.t(RunLabels.body(run))}</span>
@if(!run.setup().learning())
  <span class="badge">${view.t("Learning off")}</span>
@endif
