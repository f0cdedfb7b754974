@param roverlab.web.http.View view
<p>${view.t("Your browser may warn once that the connection is not private. That is because the lab made its own certificate, which no authority has signed. To go on:")}</p>
<ul>
  <li>${view.t("Chrome and Edge: press Advanced, then Proceed or Continue.")}</li>
  <li>${view.t("Safari: press Show Details, then “visit this website”.")}</li>
  <li>${view.t("Firefox: press Advanced, then Accept the Risk and Continue.")}</li>
</ul>
