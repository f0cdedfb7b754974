@param roverlab.web.http.View view
@param roverlab.web.people.SignInRoutes.Form form
@template.layout(view = view, title = view.t("Sign in"), style = "class", content = @`
  <div class="stack narrow">
    <h1>${view.t("Sign in")}</h1>
    @if(form.problem() != null)
      <p class="notice error" role="alert">${view.t(form.problem())}</p>
    @endif
    <form class="card stack" method="post" action="/join">
      <h2>${view.t("Join a class")}</h2>
      @if(form.invite().isEmpty())
        <div class="field">
          <label for="code">${view.t("Class code")}</label>
          <input id="code" name="code" class="code" value="${form.code()}" required maxlength="40" autocomplete="off" autocapitalize="characters" spellcheck="false" aria-describedby="code-help">
          <p id="code-help" class="help">${view.t("Eight letters and digits, which your teacher shows you.")}</p>
        </div>
      @else
        <input type="hidden" name="invite" value="${form.invite()}">
      @endif
      <div class="field">
        <label for="name">${view.t("Your name")}</label>
        <input id="name" name="name" value="${form.name()}" required maxlength="80" autocomplete="nickname" aria-describedby="name-help">
        <p id="name-help" class="help">${view.t("Others see it beside your runs.")}</p>
      </div>
      <div><button class="primary">${view.t("Join")}</button></div>
    </form>
    @if(form.invite().isEmpty())
      <section class="card stack tight">
        <h2>${view.t("Is this your lab?")}</h2>
        <p>${view.t("Run this command on the machine that serves it, and open the link that it prints.")}</p>
        <pre><code>./roverlab link</code></pre>
        <p class="muted small">${view.t("On an installed robot, the command is: sudo roverlab link")}</p>
      </section>
    @endif
  </div>
`)
