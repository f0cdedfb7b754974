@import roverlab.lesson.Standings
@import roverlab.lesson.Gradebook
@import roverlab.lesson.ReadyLesson
@import roverlab.people.Role
@param roverlab.web.http.View view
@param Gradebook book
@param Standings board
!{var title = view.t(ReadyLesson.words(book.assignment().name()));}
!{var hidden = book.assignment().hideNames();}
@template.layout(view = view, title = title, section = "lessons", style = "lessons", content = @`
  <header class="page-head">
    <h1><a href="/assignments/${book.id()}">${title}</a></h1>
    @if(view.is(Role.OWNER))
      <button id="hide-names" hx-post="/assignments/${book.id()}/change" name="hideNames" value="${String.valueOf(!hidden)}">${hidden ? view.t("Show names") : view.t("Hide names")}</button>
    @endif
  </header>
  <div id="standings" class="stack" hx-get="/assignments/${book.id()}/board" hx-trigger="every 3s">
    @template.lessons.standings(view = view, book = book, board = board)
  </div>
`)
