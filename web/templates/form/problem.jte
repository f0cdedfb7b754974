@import roverlab.web.http.View
@import roverlab.web.form.SettingsForm
@param View view
@param SettingsForm<?> form
@template.form.mistakes(view = view, mistakes = form.mistakes())
