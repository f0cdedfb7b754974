@import roverlab.people.Role
@import roverlab.web.http.View
@param View view
<div class="overhead">
  <div class="pictures">
    <svg class="arena" role="img" aria-label="${view.t("The simulated robot in its arena, seen from above")}"></svg>
    <svg class="close-up" viewBox="-52 -44 104 88" role="img" aria-label="${view.t("Its two wheels from close by, with its front at the top")}">
      <circle class="hull" r="30"/>
      <path class="nose" d="M-9-9 0-20 9-9"/>
      @for(var x : new int[] {-31, 31})
        <g transform="translate(${x} 0)">
          <rect class="wheel" x="-7" y="-18" width="14" height="36" rx="4"/>
          <path class="tread" d="M0 16V-16"/>
          <text x="${x < 0 ? -14 : 14}"></text>
        </g>
      @endfor
    </svg>
  </div>
  <dl class="readouts">
    <div><dt>${view.t("Left wheel")}</dt><dd data-shows="left">–</dd></div>
    <div><dt>${view.t("Right wheel")}</dt><dd data-shows="right">–</dd></div>
    <div><dt>${view.t("Last move")}</dt><dd data-shows="metres">–</dd></div>
    <div><dt>${view.t("Last turn")}</dt><dd data-shows="degrees">–</dd></div>
    <div><dt>${view.t("Wall ahead")}</dt><dd data-shows="wall">–</dd></div>
  </dl>
  @if(view.is(Role.OWNER))
    <div><button type="button" class="small" data-wall="0.8">${view.t("Put it in the open")}</button></div>
  @endif
</div>
