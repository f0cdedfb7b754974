@import java.util.List
@import roverlab.formula.Formula
@import roverlab.task.FormulaNames
@import roverlab.web.http.View
@import roverlab.web.tasks.Formulas
@param View view
@param Formulas formulas
<dl id="formula-names" class="names small">
  <div class="several">
    <dt>
      @for(var sensor : formulas.sensors())
        <button type="button" data-inserts="${sensor}">${sensor}</button>
      @endfor
    </dt>
    <dd>${view.t("Each sensor's reading after the action")}</dd>
  </div>
  @for(var name : FormulaNames.with(List.of()))
    <div>
      <dt><button type="button" data-inserts="${name.name()}">${name.name()}</button></dt>
      <dd>${view.t(name.help())}@if(name.simulatorOnly()) <span class="badge">${view.t("Simulator only")}</span>@endif</dd>
    </div>
  @endfor
  <div class="several">
    <dt>
      @for(var word : Formula.WORDS)
        <button type="button" data-inserts="${word}">${word}</button>
      @endfor
    </dt>
    <dd>${view.t("Also numbers, + - * /, and comparisons such as < or ==, which give 0 or 1. if(c, a, b) is a where c holds, else b.")}</dd>
  </div>
</dl>
