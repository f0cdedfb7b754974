/** Each sensor's reading, importance and state count. */
import { element, setText } from "../dom.js";
import { brief, t } from "../i18n.js";
import { seriesToken, swatch } from "../theme.js";
import { levelOf } from "./steps.js";
/** @import { Sensor, Step, Words } from "./records.js" */

export class SensorTable {
  #rows;

  /**
   * @param {HTMLElement} body
   * @param {Sensor[]} sensors
   * @param {Words} words
   */
  constructor(body, sensors, words) {
    this.#rows = sensors.map((sensor, index) => {
      const reading = element("td", {}, "–");
      const importance = element("div", { class: "importance-bar" }, "–");
      const states = element("td", { class: "number" }, "–");
      const name = element("th", { scope: "row" }, swatch(index), words.sensors[sensor.name]);
      importance.style.setProperty("--swatch", `var(--${seriesToken(index)})`);
      body.append(element("tr", {}, name, reading, element("td", {}, importance), states));
      return { sensor, reading, importance, states };
    });
  }

  /** @param {Step} step */
  show(step) {
    const greatest = Math.max(1, ...Object.values(step.importance).map(Number));
    for (const { sensor, reading, importance, states } of this.#rows) {
      const { name } = sensor;
      const binary = sensor.levels === 2;
      const sees = binary && levelOf(step, name) > 0;
      setText(reading, !binary ? brief(step.sensors[name]) : sees ? t("wall") : t("clear"));
      reading.classList.toggle("sees", sees);
      const value = step.importance[name];
      setText(importance, brief(value !== null && value < 1e-9 ? 0 : value));
      importance.style.setProperty("--share", `${(100 * Number(value)) / greatest}%`);
      setText(states, String(step.states[name]));
    }
  }
}
