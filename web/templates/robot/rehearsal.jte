@import roverlab.people.Role
@import roverlab.robot.wiring.Kit
@import roverlab.robot.wiring.Wiring
@import roverlab.run.Labels
@import roverlab.task.TaskPreset
@import roverlab.web.http.View
@param View view
@param Wiring.Rehearsed rehearsed
<section id="rehearsal" class="card stack tight">
  <h2>${view.t("From above")}</h2>
  @template.robot.overhead(view = view)
  @if(view.is(Role.OWNER))
    <form id="rehearse" class="rehearse" autocomplete="off">
      <div class="field">
        <label for="rehearsed-kit">${view.t("Rehearse with")}</label>
        <select id="rehearsed-kit">
          <option value="">${view.t("The usual simulated robot")}</option>
          @for(var kit : Kit.values())
            <option value="${kit.id()}" selected="${kit == rehearsed.kit()}">${view.t(Labels.robot(kit.wiring().name()))}</option>
          @endfor
        </select>
      </div>
      <label class="check"><input id="miswired" type="checkbox" checked="${rehearsed.miswired()}"> ${view.t("Miswired")}</label>
      <button>${view.t("Start afresh")}</button>
    </form>
    <form id="fit" class="rehearse">
      <div class="field">
        <label for="fitted-task">${view.t("Add the sensors for")}</label>
        <select id="fitted-task">
          @for(var preset : TaskPreset.all())
            <option value="${preset.name()}">${view.t(preset.title())}</option>
          @endfor
        </select>
      </div>
      <button>${view.t("Add them")}</button>
    </form>
    @if(rehearsed.miswired())
      <p class="help">${view.t("This robot was built with its wires mixed up. The self-test below finds each mistake and repairs the wiring file.")}</p>
    @endif
  @endif
</section>
<script type="module" src="${view.asset("js/robot/rehearsal.js")}"></script>
