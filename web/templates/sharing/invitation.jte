@import roverlab.web.people.ClassRoutes
@param roverlab.web.http.View view
@param ClassRoutes.Shared invitation
!{var forClass = invitation.role() == ClassRoutes.Guest.OPERATOR;}
!{long minutes = Math.ceilDiv(invitation.secondsLeft(), 60);}
<section class="card invitation" data-role="${forClass ? "operator" : "viewer"}">
  <div class="stack">
    <div class="row">
      <h2>${forClass ? view.t("Class code") : view.t("Viewer link")}</h2>
      <span class="badge">
        @if(minutes <= 180)
          ${view.t("{0} min left", minutes)}
        @elseif(minutes <= 48 * 60)
          ${view.t("{0} hours left", Math.round(minutes / 60.0))}
        @else
          ${view.t("{0} days left", Math.round(minutes / 1440.0))}
        @endif
      </span>
      <button class="danger small end" hx-post="/class/end/${invitation.id()}" hx-confirm="${view.t("Everyone who came in by it will be signed out. End it?")}">${view.t("End now")}</button>
    </div>
    @if(invitation.link() == null)
      <p class="notice info">${view.t("It still works, but cannot be shown again: the lab has restarted, and stores no secrets. Make a new one to show.")}</p>
    @elseif(forClass)
      <p>${view.t("Scan the QR code, or open this address and enter the code.")}</p>
      <p class="address">${invitation.bareAddress()}</p>
      <p class="code shown">${invitation.code()}</p>
      @if(invitation.address().startsWith("https:"))
        @template.sharing.warning(view = view)
      @endif
    @else
      <p>${view.t("Whoever opens this link can watch and download runs, and press the emergency stop.")}</p>
      <p class="link">${invitation.link()}</p>
    @endif
    @if(forClass)
      @template.sharing.members(view = view, code = invitation)
      <form hx-post="/class/close/${invitation.id()}" hx-trigger="change">
        <label class="check"><input type="checkbox" name="closed" checked="${invitation.closed()}" autocomplete="off"> ${view.t("Closed to newcomers")}</label>
        <p class="help">${view.t("Tick this once everyone is in, and nobody can join again under another name for more turns.")}</p>
      </form>
    @endif
  </div>
  @if(invitation.link() != null)
    @template.sharing.qr(view = view, link = invitation.link())
  @endif
</section>
