@param roverlab.web.http.View view
@param String invite
@param String name
@template.layout(view = view, title = view.t("Sign in"), content = @`
  <form class="card stack narrow" method="post" action="/join">
    <h1>${view.t("Welcome back")}</h1>
    <p>${view.t("This device takes over your runs and marks, and your other device is signed out.")}</p>
    <input type="hidden" name="invite" value="${invite}">
    <div><button class="primary">${view.t("Go on as {0}", name)}</button></div>
  </form>
`)
