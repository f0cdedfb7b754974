@import java.util.List
@import roverlab.access.Address
@import roverlab.people.AuditLog
@import roverlab.web.people.ClassRoutes
@param roverlab.web.http.View view
@param List<ClassRoutes.Shared> invitations
@param Address address
@param boolean httpsOnly
@param List<roverlab.people.Person> left
@param List<AuditLog.Entry> log
@template.layout(view = view, title = view.t("Class"), section = "class", style = "class", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Class")}</h1>
      <p>${view.t("Show a code, and students join with their names. There are no accounts to manage.")}</p>
    </div>
  </header>
  @if(!address.shared())
    <p class="notice warn">${view.t("Only this machine can reach the lab now. To let others in, start it with: roverlab serve --host 0.0.0.0")}</p>
  @endif
  <form class="card stack" hx-post="/class/invite">
    <div class="row invite">
      <div class="field">
        <label for="hours">${view.t("Lasts for")}</label>
        <select id="hours" name="hours">
          <option value="2">${view.t("2 hours")}</option>
          <option value="8">${view.t("8 hours")}</option>
          <option value="168">${view.t("A week")}</option>
          <option value="2880">${view.t("Four months")}</option>
        </select>
      </div>
      <button id="new-code" class="primary" name="role" value="operator">${view.t("New class code")}</button>
      <button id="new-link" name="role" value="viewer">${view.t("New viewer link")}</button>
    </div>
    <p class="help">${view.t("Students start runs, and stop or delete their own. Viewers only watch. Everyone can press the emergency stop.")}</p>
  </form>
  @for(var invitation : invitations)
    @template.sharing.invitation(view = view, invitation = invitation)
  @endfor
  @if(!left.isEmpty())
    <details id="left" class="card members">
      <summary>${view.t("Students who have left: {0}", left.size())}</summary>
      <p class="help">${view.t("Choose one to give them their identity back.")}</p>
      <ul class="row">
        @for(var student : left)
          <li><a href="/class/students/${student.id()}">${student.name()}</a></li>
        @endfor
      </ul>
    </details>
  @endif
  <section class="card stack" aria-labelledby="log-title">
    <h2 id="log-title">${view.t("Who moved or stopped the robot")}</h2>
    @if(log.isEmpty())
      <p class="muted">${view.t("Nothing yet. Each run on the robot, manual drive and stop will be listed here.")}</p>
    @else
      <div class="table-scroll" tabindex="0" role="group" aria-labelledby="log-title">
        <table id="audit">
          <thead>
            <tr><th scope="col">${view.t("When")}</th><th scope="col">${view.t("Who")}</th><th scope="col">${view.t("What")}</th></tr>
          </thead>
          <tbody>
            @for(var entry : log)
              <tr>
                <td><time datetime="${entry.at()}">${entry.at()}</time></td>
                <td>${entry.who() == null ? view.t("The lab itself") : view.t(entry.who().label())}</td>
                <td>${view.t(entry.what())}</td>
              </tr>
            @endfor
          </tbody>
        </table>
      </div>
    @endif
  </section>
  @if(address.shared())
    <form class="card stack tight" hx-post="/class/https" hx-trigger="change">
      <label class="check"><input id="https-only" type="checkbox" name="httpsOnly" checked="${httpsOnly}" autocomplete="off"> ${view.t("Students and viewers use HTTPS")}</label>
      <p class="help">${view.t("Without it, browsers give no warning, but anyone on the network can copy a student's code and drive the robot. Those who joined over plain HTTP must join again when you turn it back on.")}</p>
    </form>
  @endif
`)
