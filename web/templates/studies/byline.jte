@import roverlab.people.Person
@import roverlab.study.archive.StudyRecord
@import roverlab.web.http.View
@param View view
@param StudyRecord study
${study.done() == study.planned() ? view.t("Runs: {0}", study.planned()) : view.t("{0} of {1} runs", study.done(), study.planned())} · ${view.t(Person.label(study.owner()))} · <time datetime="${study.createdAt()}">${study.createdAt()}</time>
