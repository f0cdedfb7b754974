@param roverlab.web.http.View view
@param roverlab.web.http.Problem problem
!{var title = problem.status() == 404 ? view.t("Not found") : view.t("That did not work");}
@template.layout(view = view, title = title, content = @`
  <section class="card stack narrow">
    <h1>${title}</h1>
    <p class="notice error" role="alert">${view.t(problem.detail())}</p>
    <p><a href="/">${view.t("Back to the start page")}</a></p>
  </section>
`)
