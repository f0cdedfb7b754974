@import java.util.List
@import roverlab.store.RunRecord
@import roverlab.web.http.View
@import roverlab.web.runs.RunLabels
@param View view
@param List<RunRecord> runs
@template.layout(view = view, title = view.t("Side by side"), section = "runs", script = "side-by-side", style = "side-by-side", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Side by side")}</h1>
      <p>${view.t("Both runs follow one clock. Drag it, press Replay, or click a chart.")}</p>
    </div>
    <a class="button" href="/compare?run=${runs.get(0).id()}&run=${runs.get(1).id()}">${view.t("Compare their numbers")}</a>
  </header>
  <div class="pair">
    !{var differences = RunLabels.differences(runs);}
    @for(int side = 0; side < runs.size(); side++)
      !{var run = runs.get(side);}
      !{var which = view.t("Seed {0}", run.setup().seed()) + " · " + view.t("Run {0}", run.id());}
      <div class="side">
        <div class="row">
          <h2><a href="/runs/${run.id()}">${view.t(RunLabels.title(run))}</a></h2>
          @template.runs.badges(view = view, run = run)
          <p class="which small"><strong>${differences.get(side)}</strong> <span class="muted">${which}</span></p>
        </div>
        @template.runs.panel(view = view, run = run, label = view.t(RunLabels.title(run)) + " · " + which)
      </div>
    @endfor
  </div>
  @template.runs.transport(view = view)
`)
