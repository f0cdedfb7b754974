@import roverlab.web.http.View
@import roverlab.web.form.Control
@import roverlab.web.studies.PlanForm
@param View view
@param PlanForm form
@param Control family
!{var choices = form.choicesIn(family);}
@if(!choices.isEmpty())
  <details id="several-${family.id()}" open="${choices.stream().anyMatch(choice -> !form.ticked(choice).isEmpty())}">
    <summary>${view.t("Compare several choices")}</summary>
    <div class="stack tight">
      <p class="help">${view.t("Ticked values replace the one chosen above, and each gets an arm.")}</p>
      @for(var choice : choices)
        <fieldset>
          <legend>${view.t(choice.label())}</legend>
          <div class="choices">
            @for(var value : choice.choices())
              <label><input type="checkbox" id="${choice.id()}-each-${value}" name="${form.boxName(choice)}" value="${value}" checked="${form.ticked(choice).contains(value)}">${view.t(value)}</label>
            @endfor
          </div>
        </fieldset>
      @endfor
    </div>
  </details>
@endif
