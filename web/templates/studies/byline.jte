@import roverlab.people.Person
@import roverlab.study.archive.StudyRecord
@import roverlab.web.http.View
@param View view
@param StudyRecord study
${view.t("Runs: {0}", study.planned())} · ${view.t(Person.label(study.owner()))} · <time datetime="${study.createdAt()}">${study.createdAt()}</time>
