@import roverlab.web.form.Control
@import roverlab.web.http.View
@import roverlab.web.runs.SettingsCard
@import roverlab.web.tasks.TaskWords
@param View view
@param SettingsCard card
<section class="card stack tight explained">
  <h2>${view.t(card.kind().title())}</h2>
  @template.form.about(view = view, kind = card.kind())
  @if(!card.values().isEmpty())
    <dl>
      @for(var value : card.values())
        <div>
          <dt>${view.t(value.label())}</dt>
          <dd class="value">${value.widget() == Control.Widget.SELECT ? view.t(value.text()) : value.children().isEmpty() ? view.t(TaskWords.of(value.text())) : view.t(SettingsCard.summary(value))} ${value.unit() == null ? "" : view.t(value.unit())}</dd>
          <dd class="help">${view.t(value.help())}</dd>
        </div>
      @endfor
    </dl>
  @endif
</section>
