@import roverlab.web.http.View
@param View view
@param String move
@param String answer
@param String label
<div class="question">
  <button type="button" data-move="${move}" data-moves-robot>${label}</button>
  <div class="field">
    <label for="${answer}">${view.t("What turned?")}</label>
    <select id="${answer}" name="${answer}" required>
      <option value=""></option>
      <option value="left-forward">${view.t("The left wheel, forwards")}</option>
      <option value="left-backward">${view.t("The left wheel, backwards")}</option>
      <option value="right-forward">${view.t("The right wheel, forwards")}</option>
      <option value="right-backward">${view.t("The right wheel, backwards")}</option>
      <option value="nothing">${view.t("Neither wheel")}</option>
    </select>
  </div>
</div>
