@param roverlab.web.http.View view
@param String link
!{var qr = new roverlab.access.Qr(link);}
<svg class="qr" viewBox="0 0 ${qr.size()} ${qr.size()}" role="img" aria-label="${view.t("The link as a QR code")}" shape-rendering="crispEdges">
  <rect width="100%" height="100%" fill="#fff"></rect>
  <path d="${qr.path()}" fill="#000"></path>
</svg>
