/** The rehearsal: the views from above, and the owner's hands on the simulated robot. */
import { report, request } from "../api.js";
import { find, setText } from "../dom.js";
import { number, t } from "../i18n.js";
import { Overhead } from "./overhead.js";
import { command, onStatus } from "./status.js";

const views = Array.from(document.querySelectorAll(".overhead"), (root) => new Overhead(root));
/** @type {HTMLInputElement | null} */
const slider = document.querySelector("#slide");
let sliding = false;

onStatus((status) => {
  const view = status?.rehearsal;
  if (!view) return;
  for (const each of views) each.show(view);
  if (!slider) return;
  const sees = status.sensors.some(({ obstacle }) => obstacle);
  const metres = number(view.wallMetres, 2);
  const words = sees
    ? t("At {0} m it sees the wall.", metres)
    : t("At {0} m it sees no wall.", metres);
  setText(find("#slid"), words);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const { trigger, wall } = target.dataset;
  if (trigger) command("simulate/hand", { sensor: Number(trigger) }).catch(report);
  if (wall) command("simulate/hand", { wallMetres: Number(wall) }).catch(report);
});

// One request at a time, so that the robot ends up where the slider does.
slider?.addEventListener("input", async () => {
  if (sliding) return;
  sliding = true;
  try {
    for (let sent = ""; sent !== slider.value;) {
      sent = slider.value;
      await command("simulate/hand", { wallMetres: Number(sent) });
    }
  } catch (error) {
    report(/** @type {Error} */ (error));
  }
  sliding = false;
});

document.getElementById("rehearse")?.addEventListener("submit", (event) => {
  event.preventDefault();
  /** @type {HTMLSelectElement} */
  const kit = find("#rehearsed-kit");
  /** @type {HTMLInputElement} */
  const miswired = find("#miswired");
  const choice = { kit: kit.value || null, miswired: miswired.checked };
  request("POST", "/api/robot/simulate", choice).then(() => location.reload(), report);
});

document.getElementById("fit")?.addEventListener("submit", (event) => {
  event.preventDefault();
  /** @type {HTMLSelectElement} */
  const task = find("#fitted-task");
  request("POST", "/api/robot/simulate/sensors", { task: task.value }).then(
    () => location.reload(),
    report,
  );
});
