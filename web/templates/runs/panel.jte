@import gg.jte.Content
@import roverlab.core.Shape
@import roverlab.run.Labels
@import roverlab.store.Place
@import roverlab.store.RunRecord
@import roverlab.store.Speed
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param RunRecord run
@param Content camera = null
@param Content learning = null
@param String label = null
!{var shape = run.setup().shape();}
!{var byMinute = shape.axis() == Shape.Axis.MINUTE;}
!{var fixedSteps = shape.driving() != null && !shape.learnerTimesActions();}
!{var real = run.setup().on() == Place.ROBOT;}
<div class="run-panel stack" data-run="${view.json(run)}" data-words="${view.json(RunLabels.words(shape))}">
  <div class="notices notice warn stack tight" role="status"></div>
  <div class="instruments">
    <section class="card stack tight stage">
      <h2>${real ? view.t("The robot's view") : view.t("Arena")}</h2>
      <div class="scene"></div>
      <p class="help">
        @if(real)
          ${view.t("A real robot does not know where it is. This shows what it senses and how it moves.")}
        @elseif(fixedSteps)
          ${view.t("Beams show what the sensors read as this step began. Crosses mark contacts.")}
        @elseif(byMinute)
          ${view.t("A beam lights up when it sees a wall. Crosses mark contacts.")}
        @else
          ${view.t("The shaded band is the goal. Dashed lines are the distances that the robot senses.")}
        @endif
      </p>
    </section>
    ${camera}
    <section class="card stack now" data-title="${label}">
      <h2>${real && !run.status().hasEnded() ? view.t("Last step") : view.t("This step")}</h2>
      <dl class="readouts">
        <div><dt>${view.t("Action")}</dt><dd data-shows="action">–</dd></div>
        <div><dt>${view.t("Reward")}</dt><dd data-shows="reward">–</dd></div>
        @if(byMinute)
          <div><dt>${view.t("Contact")}</dt><dd data-shows="contact">–</dd></div>
        @else
          <div><dt>${view.t("Episode")}</dt><dd data-shows="episode">–</dd></div>
        @endif
      </dl>
      <div class="table-scroll sensors" tabindex="0" role="group" aria-label="${view.t("Sensors")}">
        <table>
          <thead>
            <tr>
              <th scope="col">${view.t("Sensor")}</th>
              <th scope="col">${view.t("Reading")}</th>
              <th scope="col">${view.t("Importance")}</th>
              <th scope="col" class="number">${view.t("States")}</th>
            </tr>
          </thead>
          <tbody></tbody>
        </table>
      </div>
      <p class="help">${run.setup().measure().equals("decisions") ? view.t("Importance is how much worse the learner would decide if that sensor's reading were false, beside the sensor that matters most. A sensor with one state is ignored as noise.") : view.t("{0} says how much a sensor matters to the reward. States are how many of its readings the learner tells apart.", Labels.measure(run.setup().measure()))}</p>
      <h2 class="divided">${view.t("Whole run")}</h2>
      <dl class="readouts totals">
        <div><dt>${view.t("Robot time")}</dt><dd data-shows="seconds">–</dd></div>
        <div><dt>${view.t("Steps")}</dt><dd data-shows="steps">–</dd></div>
        @if(byMinute)
          <div><dt>${view.t("Score")}</dt><dd data-shows="total">–</dd></div>
          <div><dt>${real ? view.t("Metres forward (estimated)") : view.t("Metres forward")}</dt><dd data-shows="metres">–</dd></div>
          <div><dt>${view.t("Contacts")}</dt><dd data-shows="contacts">–</dd></div>
          <div><dt>${view.t("Contacts per metre")}</dt><dd data-shows="contactRate">–</dd></div>
        @else
          <div><dt>${view.t("Episodes")}</dt><dd data-shows="episodes">–</dd></div>
        @endif
      </dl>
      <p class="help">${fixedSteps ? view.t("A higher score is better.") : byMinute ? view.t("Contacts and reversing lower the score, so nearer 0 is better.") : view.t("Fewer actions per episode is better.")}</p>
    </section>
    <section class="card stack tight policy-card" data-title="${label}" hidden="${shape.continuous() || run.setup().hasOutsideLearner()}">
      <h2>${byMinute ? view.t("Policy") : view.t("Policy and learning space")}</h2>
      @if(shape.sensors().size() > 2)
        <div class="axes">
          @for(int axis = 0; axis < 2; axis++)
            <label class="small">${axis == 0 ? view.t("Down") : view.t("Across")}
              <select name="${axis == 0 ? "down" : "across"}" autocomplete="off">
                @for(var sensor : shape.sensors())
                  <option value="${sensor.name()}" selected="${sensor.equals(shape.sensors().get(axis))}">${view.t(shape.labels().sensor(sensor.name()))}</option>
                @endfor
              </select>
            </label>
          @endfor
        </div>
      @endif
      <p class="policy-notice notice warn"></p>
      <div class="policy"></div>
      <p class="policy-help help"></p>
    </section>
  </div>
  ${learning}
  <div class="figures" data-title="${label}">
    <%-- In real time the binned charts gain a point a minute, so the latest steps come first. --%>
    @if(run.setup().speed() == Speed.REAL_TIME && !run.status().hasEnded())
      <div class="recent"></div>
      <div class="binned"></div>
    @else
      <div class="binned"></div>
      <div class="recent"></div>
    @endif
  </div>
</div>
