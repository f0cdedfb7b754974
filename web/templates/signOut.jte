@param roverlab.web.http.View view
@param roverlab.web.people.SignOutRoutes.AtStake stake
@template.layout(view = view, title = view.t("Sign out"), content = @`
  <form class="card stack narrow" method="post" action="/sign-out">
    <h1>${view.t("Sign out?")}</h1>
    @if(stake.onRobot())
      <p class="notice warn">${view.t("Your run on the robot will stop.")}</p>
    @endif
    @if(stake.queued() > 0)
      <p class="notice warn">${view.t("You will give up your places in the robot's queue: {0}.", stake.queued())}</p>
    @endif
    @if(stake.simulated() > 0)
      <p class="notice warn">${view.t("Your simulated runs that are still going will stop: {0}.", stake.simulated())}</p>
    @endif
    @if(stake.studies() > 0)
      <p class="notice warn">${view.t("Your studies that are still going will be cancelled: {0}.", stake.studies())}</p>
    @endif
    <p>${view.t("What has been recorded is kept.")}</p>
    <div class="row">
      <a class="button primary" href="/">${view.t("Stay signed in")}</a>
      <button id="sign-out-anyway" class="danger">${view.t("Sign out")}</button>
    </div>
  </form>
`)
