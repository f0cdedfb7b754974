@import java.util.List
@import roverlab.lesson.Entry
@import roverlab.lesson.Gradebook
@import roverlab.web.lessons.MarkScale
@import roverlab.web.lessons.TryRow
@param roverlab.web.http.View view
@param Gradebook book
@param List<TryRow> rows
@param String version
@param boolean robot
!{var path = "/assignments/" + book.id();}
!{var soon = rows.stream().anyMatch(TryRow::isPending) ? ", every 1500ms" : "";}
<section id="work" class="card stack tight" hx-get="${path}/work?shown=${version}" hx-trigger="tried from:body${soon}" hx-target="this" hx-swap="outerHTML" hx-sync="this:queue last">
  <h2>${view.t("Your tries")}</h2>
  @if(rows.isEmpty())
    <p class="muted">${view.t("None yet. Try as often as you like, and hand in your best ideas: your best mark counts.")}</p>
  @endif
  <ol class="tries">
    @for(var row : rows)
      !{var entry = row.entry();}
      <li id="try-${row.id()}">
        <code>${row.choices()}</code>
        <div class="result">
          <span class="help">${view.t("This run")}</span>
          @template.lessons.outcome(view = view, outcome = row.run(), assignment = book.id())
        </div>
        <div class="mark">
          @if(entry != null && entry.mark() != null)
            <span class="help">${entry.kind() == Entry.Kind.OUTSIDE ? view.t("Its own score") : view.t("Mark")}</span>
            <strong>${MarkScale.text(entry.mark(), entry.result().high())}</strong>
          @elseif(entry != null && entry.result() == null)
            <span class="badge info">${view.t("Being marked")}</span>
          @elseif(!book.assignment().closed())
            <button id="hand-in-${row.id()}" class="small" hx-post="${path}/hand-in" name="run" value="${row.id()}" data-single-click>${view.t("Hand in")}</button>
          @endif
          @if(entry != null && entry.result() != null && entry.result().problem() != null)
            <span class="field-error">${view.t(entry.result().problem())}</span>
          @endif
        </div>
        <div class="turn">
          @if(row.onRobot() != null)
            <div class="on-robot">
              <span class="help">${view.t("Its policy on the robot")}</span>
              @template.lessons.outcome(view = view, outcome = row.onRobot(), assignment = book.id())
            </div>
            <div class="on-simulator">
              <span class="help">${view.t("The same in the simulator")}</span>
              @template.lessons.outcome(view = view, outcome = row.onSimulator(), assignment = book.id())
            </div>
          @endif
          @if(robot && row.run() != null && row.run().status().hasEnded() && (row.onRobot() == null || row.onRobot().status().hasEnded()))
            <button id="robot-${row.id()}" class="small" hx-post="${path}/robot?run=${row.id()}" data-moves-robot>${view.t("To the robot for {0} s", book.assignment().robotSeconds())}</button>
          @endif
        </div>
      </li>
    @endfor
  </ol>
</section>
