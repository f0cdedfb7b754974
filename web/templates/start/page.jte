@import java.util.List
@import roverlab.people.Role
@import roverlab.queue.QueueState
@import roverlab.store.RunRecord
@import roverlab.web.http.View
@import roverlab.web.start.StartForm
@import roverlab.web.start.StartPreset
@param View view
@param StartForm form
@param String preset
@param QueueState queue
@param List<RunRecord> latest
@template.layout(view = view, title = view.t("Start a run"), section = "start", script = "task-form", style = "start", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Start a run")}</h1>
      <p>${view.t("The robot tries actions, is rewarded or penalised, and learns which to take. Pick a preset or choose your own, then watch it learn.")}</p>
    </div>
  </header>
  @if(queue.current() != null)
    <p id="on-the-robot" class="notice info"><a href="/runs/${queue.current().id()}">${view.t("A run is on the robot now. Watch it.")}</a></p>
  @endif
  @if(view.is(Role.OPERATOR))
    <nav class="presets" aria-label="${view.t("Presets")}">
      @for(var each : StartPreset.ALL)
        <a class="card" href="/?preset=${each.id()}" aria-current="${each.id().equals(preset) ? "true" : null}">
          <strong>${view.t(each.title())}</strong>
          <span class="help">${view.t(each.about())}</span>
        </a>
      @endfor
    </nav>
    <p class="small"><a href="/tasks">${view.t("More tasks: follow a line, park, or write your own")}</a></p>
    @template.start.form(view = view, form = form)
  @else
    <p class="notice info">${view.t("Your link lets you watch runs and press the emergency stop. To start runs, ask the lab's owner for the class code.")}</p>
  @endif
  @if(!latest.isEmpty())
    <section class="card stack tight" aria-labelledby="latest">
      <div class="page-head">
        <h2 id="latest">${view.t("Latest runs")}</h2>
        <a href="/runs">${view.t("All runs")}</a>
      </div>
      <ul class="run-list">
        @for(var run : latest)
          @template.runs.row(view = view, run = run)
        @endfor
      </ul>
    </section>
  @endif
`)
