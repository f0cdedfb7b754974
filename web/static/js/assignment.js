/** An assignment's page. Its list of tries redraws, and no button may slip under the pointer. */
import { find } from "./dom.js";
import "./form.js";
import { guardRedraw } from "./motion-guard.js";

const main = find("main");
let redrawn = () => {};
main.addEventListener("htmx:beforeSwap", () => (redrawn = guardRedraw(main)));
main.addEventListener("htmx:afterSwap", () => redrawn());
