@import java.util.List
@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param String title
@param List<Control> controls
@param boolean opensForChanges = true
@if(!controls.isEmpty())
  <details id="more-${controls.getFirst().id()}" open="${controls.stream().anyMatch(opensForChanges ? Control::needsShowing : Control::holdsMistake)}">
    <summary>${title}</summary>
    <div class="fields">
      @for(var control : controls)
        @template.form.control(view = view, control = control)
      @endfor
    </div>
  </details>
@endif
