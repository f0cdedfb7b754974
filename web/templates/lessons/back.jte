@param roverlab.web.http.View view
!{var id = view.query().replaceFirst("^(.*&)?assignment=([^&]*).*", "$2");}
@if(roverlab.store.Ids.isId(id))
  <p><a id="to-assignment" href="/assignments/${id}">${view.t("← Back to the assignment")}</a></p>
@endif
