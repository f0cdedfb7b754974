/** Each sensor's reading, importance and state count. */
import { element, setText } from "../dom.js";
import { brief, t } from "../i18n.js";
import { seriesToken, swatch } from "../theme.js";
/** @import { Run, Step, Words } from "./records.js" */

/**
 * What 0 and 1 mean, for a sensor that reads nothing else.
 * @param {Run} run
 * @param {string} name
 */
export function readingWords({ scene }, name) {
  if (scene.kind !== "arena" || scene.goal) return null;
  if (scene.spots?.some(({ sensor }) => sensor === name)) return [t("floor"), t("tape")];
  const beam = scene.beams?.find(({ sensor }) => sensor === name);
  return beam && beam.kind !== "distance" ? [t("clear"), t("wall")] : null;
}

/** @param {number | null} reading */
function toMillimetres(reading) {
  return reading === null ? null : Math.round(1000 * reading) / 1000;
}

export class SensorTable {
  #rows;

  /**
   * @param {HTMLElement} body
   * @param {Run} run
   * @param {Words} words
   */
  constructor(body, run, words) {
    this.#rows = run.shape.sensors.map((sensor, index) => {
      const reading = element("td", {}, "–");
      const importance = element("div", { class: "importance-bar" }, "–");
      const states = element("td", { class: "number" }, "–");
      const name = element("th", { scope: "row" }, swatch(index), words.sensors[sensor.name]);
      importance.style.setProperty("--swatch", `var(--${seriesToken(index)})`);
      body.append(element("tr", {}, name, reading, element("td", {}, importance), states));
      return { sensor, named: readingWords(run, sensor.name), reading, importance, states };
    });
  }

  /** @param {Step} step */
  show(step) {
    const greatest = Math.max(1, ...Object.values(step.importance).map(Number));
    for (const { sensor, named, reading, importance, states } of this.#rows) {
      const { name } = sensor;
      const sees = named !== null && Number(step.sensors[name]) > 0;
      setText(reading, named ? named[Number(sees)] : brief(toMillimetres(step.sensors[name])));
      reading.classList.toggle("sees", sees);
      const value = step.importance[name];
      setText(importance, brief(value !== null && value < 1e-9 ? 0 : value));
      importance.style.setProperty("--share", `${(100 * Number(value)) / greatest}%`);
      setText(states, String(step.states[name]));
    }
  }
}
