@import java.util.List
@import roverlab.web.http.View
@import roverlab.web.form.Mistake
@param View view
@param List<Mistake> mistakes
@if(!mistakes.isEmpty())
  <div class="notice error mistakes" role="alert" tabindex="0" data-refusal>
    @for(var mistake : mistakes)
      <p>
        @if(mistake.control() == null)
          ${mistake.whole(view)}
        @else
          <a href="#${mistake.control().id()}-error" data-shows-field>${mistake.whole(view)}</a>
        @endif
      </p>
    @endfor
  </div>
@endif
