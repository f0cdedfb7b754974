@import roverlab.web.http.View
@import roverlab.web.studies.PlanForm
@import roverlab.web.studies.PlanPages
@param View view
@param PlanForm form
@param PlanPages.Outlook outlook
!{var task = form.typed().control("task");}
!{var arms = form.typed().control("arms");}
<form id="plan" class="stack" hx-post="/studies" hx-target="this" hx-swap="outerHTML">
  <section class="card stack listable">
    @template.form.family(view = view, control = task)
    @template.studies.choices(view = view, form = form, family = task)
  </section>
  <input type="hidden" name="${arms.shownName()}" value="on">
  <div class="columns">
    @for(var arm : arms.children())
      !{var learner = arm.children().getFirst();}
      <section class="card stack arm">
        <input type="hidden" name="${arm.shownName()}" value="on">
        <div class="listable">@template.form.family(view = view, control = learner)</div>
        @template.studies.choices(view = view, form = form, family = learner)
        @template.form.control(view = view, control = arm.children().getLast())
        @if(arms.children().size() > 1)
          <div><button type="button" class="small" name=":remove" value="${arm.path()}" hx-post="${arms.redrawPath()}">${view.t("Remove this learner")}</button></div>
        @endif
      </section>
    @endfor
  </div>
  <div class="row">
    <button type="button" id="add-arm" name=":add" value="${arms.path()}" hx-post="${arms.redrawPath()}">${view.t("Add a learner")}</button>
    <button type="button" id="as-text" class="quiet" hx-post="/studies/text">${view.t("Edit as a plan file, or open one")}</button>
  </div>
  <section class="card">
    @template.form.fields(view = view, controls = outlook.hasRobot() ? form.rest().controlsExcept("task", "arms") : form.rest().controlsExcept("task", "arms", "on"))
  </section>
  @template.studies.launch(view = view, outlook = outlook)
</form>
