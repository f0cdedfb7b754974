@import roverlab.lesson.Assignments
@import roverlab.lesson.ReadyLesson
@import roverlab.people.Role
@param roverlab.web.http.View view
@param Assignments.Listing listing
@template.layout(view = view, title = view.t("Lessons"), section = "lessons", style = "lessons", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Lessons")}</h1>
      <p>${view.t("An assignment fixes a task and its score. Students choose the rest, try it, and hand in a run, which the lab marks.")}</p>
    </div>
    @if(view.is(Role.OWNER))
      <a id="new-assignment" class="button" href="/assignments/new">${view.t("Write or import an assignment")}</a>
    @endif
  </header>
  @for(var problem : listing.problems())
    <p class="notice warn">${view.t(problem)}</p>
  @endfor
  <section class="card stack tight">
    <h2>${view.t("Assignments")}</h2>
    @if(listing.assignments().isEmpty())
      <p class="muted">${view.t("None has been set yet.")}</p>
    @endif
    @for(var each : listing.assignments())
      <div class="row assignment">
        <a href="/assignments/${each.id()}">${view.t(ReadyLesson.words(each.name()))}</a>
        @if(each.closed())
          <span class="badge">${view.t("Closed")}</span>
        @endif
        <a class="end small" href="/assignments/${each.id()}/board">${view.t("Board")}</a>
      </div>
    @endfor
  </section>
  @if(view.is(Role.OWNER))
    <h2>${view.t("Ready lessons")}</h2>
    <div class="columns">
      @for(var lesson : ReadyLesson.ALL)
        <section class="card stack tight">
          <h3>${view.t(lesson.name())}</h3>
          <p>${view.t(lesson.about())}</p>
          <p class="help">${view.t("The teacher's page in the manual: docs/lessons/{0}.md", lesson.id())}</p>
          <div><button id="set-${lesson.id()}" class="primary" hx-post="/lessons/${lesson.id()}">${view.t("Set this lesson")}</button></div>
        </section>
      @endfor
    </div>
  @endif
`)
