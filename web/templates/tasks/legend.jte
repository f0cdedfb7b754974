@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param Control list
@if(!list.children().isEmpty())
  <details id="${list.id()}-legend" class="small">
    <summary>${view.t("What the fields mean")}</summary>
    <dl class="meanings">
      @for(var field : list.children().getFirst().children())
        <dt>${view.t(field.label())}</dt>
        <dd class="muted">${view.t(field.help())}</dd>
      @endfor
    </dl>
  </details>
@endif
