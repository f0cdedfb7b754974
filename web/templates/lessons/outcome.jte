@param roverlab.web.http.View view
@param roverlab.web.lessons.TryRow.Outcome outcome
@param String assignment
@if(outcome == null)
  –
@else
  <a href="/runs/${outcome.id()}?assignment=${assignment}">${view.t(outcome.result())}</a>
@endif
