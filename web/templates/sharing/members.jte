@param roverlab.web.http.View view
@param roverlab.web.people.ClassRoutes.Shared code
<div class="stack tight members" hx-get="/class/members/${code.id()}?shown=${code.members().size()}" hx-trigger="every 3s" hx-swap="outerHTML">
  <h3>${view.t("Joined: {0}", code.members().size())}</h3>
  <ul class="row">
    @for(var member : code.members())
      <li>
        <a href="/class/students/${member.id()}">${member.name()}</a>
        <button class="quiet small" hx-post="/class/end/${member.id()}" hx-confirm="${view.t("Sign out {0}? Their runs will stop, and leave the queue.", member.name())}" aria-label="${view.t("Sign out {0}", member.name())}">×</button>
      </li>
    @endfor
  </ul>
</div>
