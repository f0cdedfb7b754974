@import roverlab.lab.study.StudyRecord
@import roverlab.web.View
@param View view
@param StudyRecord study
${view.t("Runs: {0}", study.planned())} · ${study.owner().name()} · <time datetime="${study.createdAt()}">${study.createdAt()}</time>
