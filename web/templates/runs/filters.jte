@import java.util.List
@import java.util.Map
@import java.util.stream.Stream
@import roverlab.learn.LearnerSettings
@import roverlab.library.SavedTask
@import roverlab.run.RunSearch
@import roverlab.settings.Names
@import roverlab.settings.Settings
@import roverlab.store.RunPage
@import roverlab.store.Status
@import roverlab.study.archive.StudyRecord
@import roverlab.task.TaskPreset
@import roverlab.task.TaskSettings
@import roverlab.web.http.View
@import roverlab.web.runs.RunFilters
@import roverlab.web.runs.RunLabels
@param View view
@param RunFilters filters
@param RunPage page
@param List<SavedTask> tasks
@param List<StudyRecord> studies
!{java.util.function.Function<Class<?>, Stream<Map.Entry<String, String>>> kinds = family -> Settings.members(family).stream().map(Settings::kindOf).map(kind -> Map.entry(kind.type(), view.t(kind.title())));}
<form id="filters" class="filters" role="search" action="/runs" autocomplete="off" hx-get="/runs" hx-trigger="input delay:250ms, change target:select, submit" hx-select="#results > *" hx-target="#results" hx-sync="this:replace">
  <label class="small search">${view.t("Search runs")}
    <input type="search" name="q" value="${filters.q()}" placeholder="${view.t("Search names, notes, learners")}">
  </label>
  <label class="small">${view.t("Person")}
    <input type="search" name="person" value="${filters.person()}" list="people" placeholder="${view.t("Anyone")}">
    <datalist id="people">
      <option value="${RunFilters.ME}">${view.t("Your own runs")}</option>
      @for(var name : page.runs().stream().map(run -> view.t(RunLabels.starter(run))).distinct().toList())
        <option value="${name}"></option>
      @endfor
    </datalist>
  </label>
  @template.runs.filter(view = view, name = "task", label = view.t("Task"), chosen = filters.task(), options = Stream.of(kinds.apply(TaskSettings.class), TaskPreset.all().stream().map(preset -> Map.entry(preset.name(), view.t(preset.title()))), tasks.stream().map(task -> Map.entry(task.name(), task.name()))).flatMap(each -> each).toList())
  @template.runs.filter(view = view, name = "learner", label = view.t("Learner"), chosen = filters.learner(), options = kinds.apply(LearnerSettings.class).toList())
  @template.runs.filter(view = view, name = "status", label = view.t("Status"), chosen = filters.status(), options = Stream.of(Status.values()).map(status -> Map.entry(Names.of(status), view.t(RunLabels.status(status)))).toList())
  @template.runs.filter(view = view, name = "study", label = view.t("Study"), chosen = filters.study(), options = Stream.concat(Stream.of(Map.entry(RunSearch.NO_STUDY, view.t("Not in a study")), Map.entry(RunSearch.ANY_STUDY, view.t("In any study"))), studies.stream().map(study -> Map.entry(study.id(), study.name() + " · " + study.id()))).toList())
</form>
