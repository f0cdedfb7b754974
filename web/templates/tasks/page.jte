@import roverlab.web.http.View
@import roverlab.web.tasks.TaskEditor
@param View view
@param TaskEditor editor
@template.layout(view = view, title = view.t("Edit a task"), section = "tasks", script = "task-editor", style = "tasks", content = @`
  @template.tasks.editor(view = view, editor = editor)
`)
