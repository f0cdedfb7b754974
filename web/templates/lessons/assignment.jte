@import java.util.List
@import roverlab.lesson.Gradebook
@import roverlab.lesson.ReadyLesson
@import roverlab.people.Role
@import roverlab.web.lessons.TryForm
@import roverlab.web.lessons.TryRow
@param roverlab.web.http.View view
@param Gradebook book
@param TryForm form
@param List<TryRow> rows
@param String version
@param boolean robot
!{var assignment = book.assignment();}
!{var title = view.t(ReadyLesson.words(assignment.name()));}
!{var score = assignment.rules().score();}
@template.layout(view = view, title = title, section = "lessons", script = "assignment", style = "lessons", content = @`
  <header class="page-head">
    <h1>${title}</h1>
    <a id="board" class="button" href="/assignments/${book.id()}/board">${view.t("Board")}</a>
  </header>
  @if(assignment.closed())
    <p class="notice info">${view.t("This assignment is closed: it takes no more entries.")}</p>
  @endif
  @if(view.is(Role.OWNER))
    @template.lessons.manage(view = view, book = book)
  @endif
  <div class="columns">
    <section id="brief" class="card stack tight">
      <h2>${view.t("Brief")}</h2>
      @if(assignment.brief() != null)
        @for(var line : assignment.brief().lines().filter(each -> !each.isBlank()).toList())
          <p>${view.t(ReadyLesson.words(line))}</p>
        @endfor
      @endif
      <pre>${view.t(score)}</pre>
      <p class="help">${view.t("To mark a run, the lab learns from scratch with its settings {0} times, on hidden seeds that are the same for everyone. The mark is the mean total score, so a lucky run gains nothing.", assignment.repeats())}</p>
    </section>
    @if(view.is(Role.OPERATOR))
      @template.lessons.tryForm(view = view, form = form)
    @endif
  </div>
  @if(view.is(Role.OPERATOR))
    @template.lessons.work(view = view, book = book, rows = rows, version = version, robot = robot)
    @if(!assignment.closed())
      <details class="card">
        <summary>${view.t("Hand in a run that you started elsewhere")}</summary>
        <form class="row invite" hx-post="/assignments/${book.id()}/hand-in" hx-target="#work" hx-swap="outerHTML">
          <div class="field">
            <label for="other-run">${view.t("The id of a run of your own.")}</label>
            <input id="other-run" name="run" required maxlength="40" autocomplete="off">
          </div>
          <button>${view.t("Hand in")}</button>
        </form>
      </details>
    @endif
  @endif
`)
