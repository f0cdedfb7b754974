@import roverlab.settings.Kind
@import roverlab.web.http.View
@param View view
@param Kind kind
<div class="stack tight">
  <p class="muted">${view.t(kind.about())}</p>
  @if(!kind.rule().isEmpty())
    <pre>${view.t(kind.rule()).replaceAll("; +", "\n")}</pre>
  @endif
</div>
