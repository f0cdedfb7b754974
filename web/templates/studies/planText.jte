@import roverlab.web.http.View
@param View view
@param String text
@param boolean onlyAsText
<section id="plan-as-text" class="card stack">
  @if(onlyAsText)
    <p class="notice info">${view.t("The form cannot show all of this plan, so it stays a plan file.")}</p>
  @endif
  <div class="field">
    <label for="plan-text">${view.t("Plan file")}</label>
    <textarea id="plan-text" name="plan" rows="22" spellcheck="false" autocapitalize="off" aria-describedby="plan-help">&#10;${text}</textarea>
    <p id="plan-help" class="help">${view.t("The same JSON that “roverlab study” runs. Any value of the task or a learner may be a list in [ ].")}</p>
  </div>
  <div class="field">
    <label for="plan-file">${view.t("Open a plan file")}</label>
    <input type="file" id="plan-file" accept=".json,application/json" data-opens-into="plan">
  </div>
  <div><button type="button" id="as-form" class="quiet" name=":switch" value="form">${view.t("Edit in the form")}</button></div>
</section>
