@import roverlab.people.Role
@param roverlab.web.http.View view
@param String install
@param String script
@param String link
@template.layout(view = view, title = view.t("Python"), section = "python", script = "copy", style = "python", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Bring your own learner")}</h1>
      <p>${view.t("Each task is a Gymnasium environment. Your code runs on your own computer, and its runs appear here like any other.")}</p>
    </div>
  </header>
  @if(view.is(Role.OPERATOR))
    <section class="card stack">
      <h2>${view.t("1. Install the package")}</h2>
      @template.snippet(view = view, id = "install", label = view.t("The install line"), text = install)
    </section>
    <section class="card stack">
      <h2>${view.t("2. Run a script")}</h2>
      <p>${view.t("Save this as sarsa.py and run it. It learns to avoid walls in the simulator, and prints the address of its run.")}</p>
      @template.snippet(view = view, id = "script", label = view.t("The script"), text = script)
    </section>
    <section class="card stack">
      <h2>${view.t("3. Move to the robot")}</h2>
      <p>${view.t("Add on=\"robot\" to gymnasium.make, and try one minute first. The script waits its turn in the queue, and STOP works as always. A script that is silent for 10 seconds loses the robot.")}</p>
    </section>
    <section class="card stack">
      <h2>${view.t("Your link")}</h2>
      <p>
        @if(view.is(Role.OWNER))
          ${view.t("The script holds your own link, so keep it private: whoever has it is the lab's owner.")}
        @else
          ${view.t("The script holds your own link, so keep it private. It stops working when you sign out or the class ends.")}
        @endif
        ${view.t("To keep it out of your files, put it in the variable ROVERLAB_LINK instead.")}
      </p>
      @template.snippet(view = view, id = "link", label = view.t("Your link"), text = link)
    </section>
  @else
    <p class="card">${view.t("A viewer link only watches. Join with the class code to do that.")}</p>
  @endif
`)
