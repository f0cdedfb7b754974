@param roverlab.web.http.View view
@param roverlab.web.lessons.SettingPages.Form form
@template.layout(view = view, title = view.t("New assignment"), section = "lessons", script = "task-form", style = "lessons", content = @`
  <h1>${view.t("New assignment")}</h1>
  @template.lessons.newForm(view = view, form = form)
`)
