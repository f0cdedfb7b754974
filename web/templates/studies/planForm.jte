@import roverlab.web.http.View
@import roverlab.web.studies.PlanForm
@param View view
@param PlanForm form
@param boolean hasRobot
!{var task = form.typed().control("task");}
!{var arms = form.rest().control("arms");}
!{var learners = form.typed().control("arms").children();}
<section class="card stack">
  @template.tasks.choice(view = view, control = task, choice = form.task())
  @template.studies.choices(view = view, form = form, family = task)
</section>
<input type="hidden" name="${arms.shownName()}" value="on">
@template.form.errors(view = view, control = arms)
<div id="arm-cards" class="columns">
  @for(int i = 0; i < learners.size(); i++)
    !{var arm = arms.children().get(i);}
    !{var learner = learners.get(i).child("learner");}
    <section class="card stack arm">
      <input type="hidden" name="${arm.shownName()}" value="on">
      @template.form.family(view = view, control = learner)
      @template.studies.choices(view = view, form = form, family = learner)
      @template.form.errors(view = view, control = arm)
      @template.form.control(view = view, control = arm.child("name"))
      @template.form.fold(view = view, title = view.t("This arm's task and starting policy"), controls = arm.childrenExcept("name", "learner"))
      @if(learners.size() > 1)
        <div><button type="button" id="${arm.id()}-remove" class="small" name=":remove" value="${arm.path()}">${view.t("Remove this learner")}</button></div>
      @endif
    </section>
  @endfor
</div>
<div class="row">
  <button type="button" id="add-arm" name=":add" value="${arms.path()}">${view.t("Add a learner")}</button>
  <button type="button" id="as-text" class="quiet" name=":switch" value="text">${view.t("Edit as a plan file, or open one")}</button>
</div>
<section class="card">
  @template.form.fields(view = view, controls = hasRobot ? form.rest().controlsExcept("task", "arms") : form.rest().controlsExcept("task", "arms", "on"))
</section>
