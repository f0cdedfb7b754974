@import roverlab.lab.Person
@import roverlab.lab.queue.Turn
@import roverlab.web.View
@import roverlab.web.pages.RunLabels
@param View view
@param Turn turn
<a href="/runs/${turn.id()}">${turn.name().isEmpty() ? view.t(RunLabels.learner(turn.learner())) : turn.name()}</a>
<span class="muted">· ${view.t(Person.label(turn.owner()))}</span>
