@import java.util.List
@import roverlab.people.Role
@import roverlab.study.plan.Arm
@import roverlab.study.statistics.Comparison
@import roverlab.study.statistics.RunRow
@import roverlab.study.archive.StudyRecord
@import roverlab.settings.Settings
@import roverlab.store.Place
@import roverlab.web.http.View
@param View view
@param StudyRecord study
@param Arm arm
@param int place
@param Comparison comparison
@param List<RunRow> rows
@param List<String> stored
@param int next
!{var mayRerun = view.is(Role.OPERATOR) && study.on() == Place.SIMULATOR;}
@template.layout(view = view, title = arm.name(), section = "studies", style = "studies", content = @`
  <header class="page-head">
    <div>
      <h1>${arm.name()}</h1>
      <p><a href="/studies/${study.id()}">${view.t("An arm of “{0}”", study.name())}</a></p>
    </div>
  </header>
  <section class="card stack tight">
    <h2>${view.t("Runs")}</h2>
    @if(rows.isEmpty())
      <p class="muted">${view.t("None of its runs has ended yet.")}</p>
    @else
      @template.studies.rows(view = view, comparison = comparison, rows = rows, stored = stored, rerun = mayRerun ? "/studies/" + study.id() + "/rerun?arm=" + place : null)
    @endif
    @if(next > 0)
      <p><a class="button" href="?arm=${place}&amp;from=${next}">${view.t("Show later runs")}</a></p>
    @endif
  </section>
  <div class="columns">
    <section class="card stack tight">
      <h2>${view.t("Learner")}</h2>
      <pre><code>${Settings.write(arm.learner()).toPrettyString()}</code></pre>
    </section>
    <section class="card stack tight">
      <h2>${view.t("Task")}</h2>
      <pre><code>${Settings.write(arm.task()).toPrettyString()}</code></pre>
    </section>
  </div>
`)
