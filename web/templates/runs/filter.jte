@import java.util.Map
@import roverlab.web.http.View
@param View view
@param String name
@param String label
@param String chosen
@param java.util.List<Map.Entry<String, String>> options
<label class="small">${label}
  <select name="${name}">
    <option value="${" "}">${view.t("All")}</option>
    @for(var option : options)
      <option value="${option.getKey()}" selected="${option.getKey().equals(chosen)}">${option.getValue()}</option>
    @endfor
    @if(!chosen.isEmpty() && options.stream().noneMatch(option -> option.getKey().equals(chosen)))
      <option value="${chosen}" selected>${chosen}</option>
    @endif
  </select>
</label>
