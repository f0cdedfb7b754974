/** The reward and the readings of the latest steps, unbinned. */
import { FigureSet } from "../figure.js";
import { t } from "../i18n.js";
import { rewardOf } from "./steps.js";
/** @import { Sensor, Step, Words } from "./records.js" */

/** A fast run brings steps every frame, and charts cost far more to draw than the arena. */
const PAUSE_MILLISECONDS = 200;

export class RecentFigures {
  /** @type {Step[] | null} */
  #waiting = null;
  /** @type {Step[] | undefined} */
  #drawn;
  /** @type {string[]} */
  #chosen = [];
  #pausing = false;
  #figures;
  #sensors;
  #words;

  /**
   * @param {HTMLElement} container
   * @param {Sensor[]} sensors
   * @param {Words} words
   */
  constructor(container, sensors, words) {
    this.#figures = new FigureSet(container);
    this.#sensors = sensors.map(({ name }) => name);
    this.#words = words;
  }

  /** @param {string[]} sensors whose readings to show */
  choose(sensors) {
    this.#chosen = sensors;
    if (this.#drawn) this.#draw(this.#drawn);
  }

  /** @param {Step[]} steps */
  show(steps) {
    this.#waiting = this.#pausing ? steps : null;
    if (this.#pausing) return;
    this.#pausing = true;
    this.#draw(steps);
    setTimeout(() => {
      this.#pausing = false;
      if (this.#waiting) this.show(this.#waiting);
    }, PAUSE_MILLISECONDS);
  }

  /** @param {Step[]} steps */
  #draw(steps) {
    this.#drawn = steps;
    /** @type {(name: string, colour: number, y: (step: Step) => number | null) => import("../figure-chart.js").Series} */
    const series = (name, colour, y) => {
      const points = steps.map((step) => ({ x: step.n, y: y(step) }));
      return { name, colour, faint: false, partialEnd: false, points };
    };
    this.#figures.draw([
      {
        id: "recent-reward",
        style: "steps",
        title: t("Reward in the latest steps"),
        xLabel: t("Step"),
        yLabel: t("Reward"),
        series: [series(t("Reward"), 2, rewardOf)],
      },
      {
        id: "recent-readings",
        style: "steps",
        title: t("Readings in the latest steps"),
        xLabel: t("Step"),
        yLabel: t("Reading"),
        series: this.#chosen.map((name) =>
          series(
            this.#words.sensors[name],
            this.#sensors.indexOf(name),
            (step) => step.sensors[name],
          ),
        ),
      },
    ]);
  }
}
