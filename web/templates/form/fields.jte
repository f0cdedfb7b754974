@import java.util.Comparator
@import java.util.List
@import roverlab.web.http.View
@import roverlab.web.form.Control
@param View view
@param List<Control> controls
!{var advanced = controls.stream().filter(Control::advanced).toList();}
@if(!controls.isEmpty())
  <div class="fields">
    <%-- Groups take a whole row each, so single fields go first and share theirs. --%>
    @for(var control : controls.stream().sorted(Comparator.comparing(each -> each.widget() == Control.Widget.RECORD)).toList())
      @if(!control.advanced())
        @template.form.control(view = view, control = control)
      @endif
    @endfor
    @template.form.fold(view = view, title = view.t("More settings"), controls = advanced)
  </div>
@endif
