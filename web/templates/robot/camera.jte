@import roverlab.web.http.View
@param View view
<section id="camera" class="card stack tight" hidden>
  <h2>${view.t("Camera")}</h2>
  <canvas role="img" aria-label="${view.t("What the robot's camera sees")}" hidden></canvas>
  <p class="notice warn" hidden></p>
</section>
<script type="module" src="${view.asset("js/robot/camera.js")}"></script>
