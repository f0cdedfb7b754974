@import java.util.List
@import java.util.function.Predicate
@import roverlab.figure.Figure
@import roverlab.learn.OutsideSettings
@import roverlab.people.Role
@import roverlab.settings.Settings
@import roverlab.store.Place
@import roverlab.study.archive.StudyRecord
@import roverlab.study.statistics.Results
@import roverlab.study.statistics.RunRow
@import roverlab.web.http.View
@param View view
@param StudyRecord study
@param int place
@param Results results
@param Figure curve
@param List<RunRow> rows
@param Predicate<String> stored
@param int next
!{var arm = results.arms().get(place);}
!{var mayRerun = view.is(Role.OPERATOR) && study.on() == Place.SIMULATOR && !(arm.learner() instanceof OutsideSettings);}
<header class="page-head">
  <div>
    <h1>${arm.name()}</h1>
    <p><a href="/studies/${study.id()}">${view.t("An arm of “{0}”", study.name())}</a></p>
  </div>
</header>
<div class="comparison-figures">
  @template.figure(view = view, figure = curve, exports = "/api/studies/" + study.id() + "?arms=" + place)
</div>
<section class="card stack tight">
  <h2>${view.t("Runs")}</h2>
  @if(rows.isEmpty())
    <p class="muted">${view.t("None of its runs has ended yet.")}</p>
  @else
    @template.studies.rows(view = view, comparison = results.comparison(), arm = arm, rows = rows, stored = stored, rerun = mayRerun ? "/studies/" + study.id() + "/rerun?arm=" + place : null)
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
