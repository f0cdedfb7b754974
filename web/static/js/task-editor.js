/** The task editor's pictures, which follow its form. */
import { find } from "./dom.js";
import "./form.js";
import { ArenaEditor } from "./task/arena-editor.js";
import "./task/formula-names.js";
import { actionPaths, robotCloseUp } from "./task/pictures.js";

/** @type {HTMLFormElement} */
const form = find("#task");
const arena = new ArenaEditor(form, find("#arena-picture"));

/** While a mistake leaves nothing to draw, the last pictures stay. */
function draw() {
  const picture = JSON.parse(String(form.dataset.picture));
  if (!picture) return;
  arena.show(picture);
  find("#robot-picture").replaceChildren(robotCloseUp(picture));
  find("#actions-picture").replaceChildren(actionPaths(picture));
}

find("#open-task").addEventListener("click", () => find("#task-file").click());
form.addEventListener("redrawn", draw);
draw();
