@import roverlab.lab.queue.Turn
@param Turn turn
<a href="/runs/${turn.id()}">${turn.name().isEmpty() ? turn.learner() : turn.name()}</a>
<span class="muted">· ${turn.owner().name()}</span>
