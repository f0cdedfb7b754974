@param roverlab.web.http.View view
@param String secure
@template.layout(view = view, title = view.t("One step to get in"), content = @`
  <section class="card stack narrow">
    <h1>${view.t("One step to get in")}</h1>
    <p>${view.t("This lab encrypts everything, so that nobody on the network can copy your code and drive the robot.")}</p>
    @template.sharing.warning(view = view)
    <p><a id="to-https" class="button primary" href="${secure}">${view.t("Go on to the lab")}</a></p>
    <p class="muted small">${view.t("If you came by a link with a code in it, ask for a new one: that link is for plain HTTP.")}</p>
  </section>
`)
