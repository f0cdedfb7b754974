@import roverlab.store.Place
@import roverlab.web.runs.LearningHelp
@param roverlab.web.http.View view
@param roverlab.store.RunRecord run
!{var help = LearningHelp.of(run.setup().learnerType());}
@if(help != null)
  <section id="learning" class="card stack tight">
    <h2>${view.t("See it learn")}</h2>
    <p class="waiting muted" hidden="${run.status().hasEnded()}">${run.setup().on() == Place.ROBOT || run.setup().study() != null ? view.t("The learner's numbers are shown once the run has ended.") : view.t("The learner's numbers are shown when the run is paused, or has ended.")}</p>
    <div class="numbers columns" hidden>
      <div class="stack tight">
        <h3></h3>
        <div class="update"></div>
        <p class="help">${view.t(help)}</p>
      </div>
      <div class="stack tight">
        <h3 id="values-title">${view.t("Learned values, after that update")}</h3>
        <div class="table-scroll" tabindex="0" role="group" aria-labelledby="values-title">
          <table><thead><tr></tr></thead><tbody></tbody></table>
        </div>
        <p class="help">${view.t("A state gives each sensor's level, counted from 0.")} ${run.setup().shape().sensors().size() > 2 ? view.t("The other sensors are held at this step's readings.") : ""}</p>
      </div>
    </div>
  </section>
@endif
