@import roverlab.lesson.Standings
@import roverlab.lesson.Gradebook
@import roverlab.web.lessons.MarkScale
@param roverlab.web.http.View view
@param Gradebook book
@param Standings board
!{var scale = MarkScale.of(board);}
<section class="card stack tight">
  <ol class="standings${board.together().size() > 14 ? " long" : ""}">
    @for(var row : board.together())
      <li class="${row.place() == 0 ? "reference" : row.yours() ? "student yours" : "student"}">
        <span class="place">${row.place() == 0 ? "" : String.valueOf(row.place())}</span>
        <span class="name">${row.yours() ? view.t("{0} (you)", row.name()) : view.t(row.name())}</span>
        <span class="mark">${MarkScale.text(row.mark(), row.high())}</span>
        <svg aria-hidden="true">
          <line class="track" x1="0" x2="100%" y1="50%" y2="50%"></line>
          <line x1="${scale.at(row.low())}" x2="${scale.at(row.high())}" y1="50%" y2="50%"></line>
          <circle cx="${scale.at(row.mark())}" cy="50%" r="6"></circle>
        </svg>
      </li>
    @endfor
  </ol>
  <p class="help">
    ${board.moreIsBetter() ? view.t("Each student's best mark: the mean total score of {0} runs, with its 95% interval. More is better.", book.assignment().repeats()) : view.t("Each student's best mark: the mean total actions of {0} runs, with its 95% interval. Fewer is better.", book.assignment().repeats())}
    @if(board.waiting() > 0)
      <span id="waiting" class="badge info">${view.t("Being marked: {0}", board.waiting())}</span>
    @endif
  </p>
</section>
@if(!board.outside().isEmpty())
  <section id="outside" class="card stack tight">
    <h2>${view.t("Outside learners")}</h2>
    <p class="help">${view.t("The lab cannot run these again, so each is one run's own score, on a seed that its student chose.")}</p>
    <ol class="standings">
      @for(var row : board.outside())
        <li class="${row.yours() ? "student yours" : "student"}">
          <span class="place">${row.place()}</span>
          <span class="name">${row.yours() ? view.t("{0} (you)", row.name()) : view.t(row.name())}</span>
          <span class="mark">${MarkScale.text(row.mark(), null)}</span>
        </li>
      @endfor
    </ol>
  </section>
@endif
