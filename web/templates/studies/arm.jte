@import roverlab.study.archive.StudyRecord
@import roverlab.web.http.View
@import roverlab.web.studies.StudyPages
@param View view
@param StudyRecord study
@template.layout(view = view, title = view.t("An arm of “{0}”", study.name()), section = "studies", style = "studies", content = @`
  $unsafe{StudyPages.SLOT}
`)
