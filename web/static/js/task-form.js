/** A form with a task in it: the start form and the plan form. */
import "./form.js";
import "./task/formula-names.js";
import { drawPictures } from "./task/pictures.js";

document.querySelector("form[data-redraw]")?.addEventListener("redrawn", drawPictures);
drawPictures();
