@param roverlab.web.http.View view
@param roverlab.people.Person student
@param roverlab.web.people.ClassRoutes.Shared code = null
@template.layout(view = view, title = student.name(), section = "class", style = "class", content = @`
  <h1>${student.name()}</h1>
  <section class="card invitation">
    <div class="stack">
      <h2>${view.t("Give their identity back")}</h2>
      <p>${view.t("A return code makes another device this student, with their runs, places and marks. It works once, within 15 minutes. Show it to them alone.")}</p>
      @if(code == null)
        <div><button id="new-return-code" class="primary" hx-post="/class/students/${student.id()}">${view.t("New return code")}</button></div>
      @else
        <p>${view.t("Scan the QR code, or open this address and enter the code.")}</p>
        <p class="address">${code.bareAddress()}/join</p>
        <p class="code shown">${code.code()}</p>
      @endif
      <p><a href="/class">${view.t("Back to the class")}</a></p>
    </div>
    @if(code != null)
      @template.sharing.qr(view = view, link = code.link())
    @endif
  </section>
`)
