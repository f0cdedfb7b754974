@import roverlab.people.Person
@import roverlab.people.Role
@import roverlab.web.http.View
@import roverlab.web.queue.QueueLine
@param View view
@param QueueLine line
!{var queue = line.queue();}
!{boolean owner = view.is(Role.OWNER);}
!{var featured = line.featured();}
!{var rows = line.rows();}
@if(queue.attention() != null)
  <p class="notice warn" role="alert">${view.t(queue.attention())}</p>
@endif
@if(queue.current() != null)
  <p><span class="badge good">${view.t("On the robot now")}</span> @template.queue.turn(view = view, turn = queue.current())</p>
@endif
@if(featured != null && line.isOwn(featured))
  <p id="queue-mine"><strong>${view.t("You are number {0} in line, with about {1} min of runs ahead.", featured.place(), featured.waitMinutes())}</strong></p>
@elseif(featured != null)
  <p id="queue-this"><strong>${view.t("This run is number {0} in line, with about {1} min of runs ahead.", featured.place(), featured.waitMinutes())}</strong></p>
@endif
<div class="row" hx-swap="none">
  @if(queue.paused())
    @if(owner)
      <button id="queue-resume" class="primary" hx-post="/api/queue/resume" data-single-click data-moves-robot="${queue.rules().unattended()}">${view.t("Resume the queue")}</button>
    @endif
    <span class="badge warn">${view.t("Paused")}</span>
    @if(!owner)
      <span class="muted">${view.t("The owner can resume it.")}</span>
    @endif
  @else
    @if(owner && !queue.waiting().isEmpty())
      <button id="queue-pause" hx-post="/api/queue/pause" data-single-click>${view.t("Pause the queue")}</button>
    @endif
    @if(queue.rules().unattended())
      <span class="badge info">${view.t("Unattended: {0} of {1} motor minutes used", queue.motorMinutesUsed(), queue.rules().motorMinutes())}</span>
    @endif
  @endif
</div>
@if(queue.awaitingPlacement())
  !{var first = queue.waiting().getFirst().run();}
  <div class="row" hx-swap="none">
    @if(view.is(Role.OPERATOR) && line.isReadersTurn())
      <button id="queue-placed" class="primary" hx-post="/api/queue/placed?run=${first.id()}" data-moves-robot>${view.t("Robot placed")}</button>
    @endif
    <span>${view.t("The first run starts once someone has put the robot clear of the walls.")}</span>
    @if(view.is(Role.OPERATOR) && !line.isReadersTurn())
      <button id="queue-placed-for" class="small quiet" hx-post="/api/queue/placed?run=${first.id()}" data-moves-robot>${view.t("I placed it for {0}", Person.label(first.owner()))}</button>
    @endif
  </div>
@endif
@if(queue.waiting().isEmpty())
  <p class="muted">${view.t("Nobody is waiting. To join, start a run on the robot with “Wait my turn”, or plan a study on it.")}</p>
@else
  <div class="table-scroll" tabindex="0" role="region" aria-label="${view.t("Waiting runs")}" hx-swap="none">
    <table id="queue-waiting">
      <thead>
        <tr>
          <th class="number">${view.t("Place")}</th>
          <th>${view.t("Run")}</th>
          <th class="number">${view.t("Wait (min)")}</th>
          <th><span class="visually-hidden">${view.t("Changes")}</span></th>
        </tr>
      </thead>
      <tbody>
        @for(var each : rows)
          !{String id = each.run().id();}
          <tr>
            <td class="number">${each.place()}</td>
            <td>@template.queue.turn(view = view, turn = each.run())</td>
            <td class="number">${each.waitMinutes()}</td>
            <td>
              @if(owner && each.place() > 1)
                <button id="up-${id}" class="small quiet" data-single-click hx-post="/api/queue/${id}/move?place=${each.place() - 1}">${view.t("Move up")}</button>
                <button id="first-${id}" class="small quiet" data-single-click hx-post="/api/queue/${id}/move">${view.t("Put first")}</button>
              @endif
              @if(view.person().mayManage(each.run().owner().id()))
                <button id="withdraw-${id}" class="small quiet" data-single-click hx-post="/api/runs/${id}/stop">${view.t("Withdraw")}</button>
              @endif
            </td>
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(rows.size() < queue.waiting().size())
    <p class="muted">${view.t("Further runs waiting: {0}. Each one's page shows its place.", queue.waiting().size() - rows.size())}</p>
  @endif
@endif
@if(owner)
  @for(var turn : queue.unfinished())
    <p class="row" hx-swap="none">
      <span class="badge warn">${view.t("Did not finish")}</span>
      <span>@template.queue.turn(view = view, turn = turn)</span>
      <button id="retry-${turn.id()}" class="small" hx-post="/api/queue/${turn.id()}/retry" data-single-click data-moves-robot="${queue.rules().unattended()}">${view.t("Retry")}</button>
    </p>
  @endfor
@endif
