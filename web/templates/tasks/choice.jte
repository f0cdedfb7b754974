@import roverlab.task.TaskPreset
@import roverlab.web.http.View
@import roverlab.web.form.Control
@import roverlab.web.tasks.Formulas
@import roverlab.web.tasks.TaskChoice
@param View view
@param Control control
@param TaskChoice choice
!{var menu = (gg.jte.Content) @`
  <optgroup label="${view.t("Presets")}">
    @for(var preset : TaskPreset.all())
      <option value="${preset.name()}" selected="${preset.name().equals(choice.picked())}">${view.t(preset.title())}</option>
    @endfor
  </optgroup>
  @if(!choice.saved().isEmpty())
    <optgroup label="${view.t("Saved in this lab")}">
      @for(var saved : choice.saved())
        <option value="${saved.name()}" selected="${saved.name().equals(choice.picked())}">${saved.name()}</option>
      @endfor
    </optgroup>
  @endif
`;}
@if(choice.formulas() == null)
  @template.form.family(view = view, control = control, moreOptions = menu)
@else
  !{var name = control.child("name").text();}
  @template.form.family(view = view, control = control, moreOptions = menu, picked = choice.picked(), about = @`
    <p class="muted">
      @if(choice.picked().equals(control.kind().type()) && !name.isBlank())<strong>${name}</strong><br>@endif
      ${control.child("about").text()}
    </p>
  `, body = @`
    <div class="custom-task">
      <div class="stack tight">
        <div class="picture" data-picture="${view.json(choice.picture())}" data-drawn-here></div>
        <a id="edit-task" class="button" href="/tasks/edit" data-carries>${view.t("Edit its sensors, actions and arena")}</a>
      </div>
      <div class="fields">
        @for(var field : control.childrenExcept("reward", "score", "until", "arena", "chassis"))
          @template.form.control(view = view, control = field)
        @endfor
        @for(var key : Formulas.KEYS)
          @template.tasks.formula(view = view, control = control.child(key), formulas = choice.formulas())
        @endfor
        <details id="what-formulas-use">
          <summary>${view.t("What a formula may use")}</summary>
          @template.tasks.names(view = view, formulas = choice.formulas())
        </details>
        @template.form.fold(view = view, title = view.t("More settings"), controls = java.util.List.of(control.child("arena"), control.child("chassis")), opensForChanges = false)
      </div>
    </div>
  `)
@endif
