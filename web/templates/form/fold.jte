@import java.util.List
@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param String title
@param List<Control> controls
@if(!controls.isEmpty())
  <details id="more-${controls.getFirst().id()}" open="${controls.stream().anyMatch(Control::needsShowing)}">
    <summary>${title}</summary>
    <div class="fields">
      @for(var control : controls)
        @template.form.control(view = view, control = control)
      @endfor
    </div>
  </details>
@endif
