@import roverlab.people.Person
@import roverlab.queue.Turn
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param Turn turn
<a href="/runs/${turn.id()}">${turn.name().isEmpty() ? view.t(RunLabels.learner(turn.learner())) : turn.name()}</a>
<span class="muted">· ${view.t(Person.label(turn.owner()))}</span>
