@import roverlab.web.http.View
@import roverlab.web.form.SettingsForm
@param View view
@param SettingsForm<?> form
@if(form.problem() != null)
  <p class="notice error" role="alert" tabindex="-1" data-refusal>${view.t(form.problem())}</p>
@endif
