/**
 * The first two sensors' levels as tiles, merged as the learner merges them, with the likeliest actions.
 * It lies as the arena does: the first sensor's distance runs down, and the second's across.
 */
import { element, setAttributes, setText, svg } from "../dom.js";
import { brief, t } from "../i18n.js";
import { levelOf } from "./steps.js";
/** @import { Policy, Run, Step } from "./records.js" */

const SPAN = 100;
const COMPASS = [
  "north",
  "north-east",
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
];
/** @type {Record<string, string>} */
const AS_COMPASS = { forward: "north", back: "south" };
/** Chances arrive rounded to four digits. */
const TIE = 2e-4;

/**
 * The stretches of levels that share a state.
 * @param {number} levels
 * @param {number} states
 */
function stretches(levels, states) {
  const start = (/** @type {number} */ state) => Math.ceil((state * levels) / states);
  return Array.from({ length: states }, (_, i) => ({
    from: start(i),
    size: start(i + 1) - start(i),
  }));
}

export class LearningSpace {
  #tiles = svg("g");
  #here = svg("rect", { class: "here", rx: 1 });
  #count = element("p", { class: "small state-count" });
  /** @type {Policy | undefined} */
  #drawnPolicy;
  #drawnStates = "";
  #shape;
  #cell;

  /** @param {Run} run */
  constructor({ shape }) {
    const [down, across] = shape.sensors;
    this.#shape = shape;
    this.#cell = SPAN / Math.max(down.levels, across.levels);
    const label = t("The learning space, with the likeliest action in each state");
    const axis = (/** @type {import("./records.js").Sensor} */ { name, levels }) =>
      t("Sensor {0}, from 0 to {1}", name, levels - 1);
    this.drawing = element(
      "div",
      {},
      svg(
        "svg",
        { viewBox: `-7 -7 ${SPAN + 8} ${SPAN + 8}`, role: "img", "aria-label": label },
        svg("text", { x: SPAN / 2, y: -4 }, `${axis(across)} →`),
        svg("text", { transform: `translate(-4 ${SPAN / 2}) rotate(90)` }, `${axis(down)} →`),
        this.#tiles,
        this.#here,
      ),
      this.#count,
    );
  }

  /**
   * @param {Policy} policy
   * @param {Step} step
   */
  show(policy, step) {
    const { sensors } = this.#shape;
    const [y, x] = policy.sensors.map((name) => levelOf(step, name) * this.#cell);
    setAttributes(this.#here, { x, y, width: this.#cell, height: this.#cell });
    const states = sensors.map(({ name }) => step.states[name]);
    if (policy === this.#drawnPolicy && states.join() === this.#drawnStates) return;
    this.#drawnPolicy = policy;
    this.#drawnStates = states.join();
    this.#tiles.replaceChildren(
      ...stretches(sensors[0].levels, states[0]).flatMap((row) =>
        stretches(sensors[1].levels, states[1]).flatMap((column) =>
          this.#tile(row, column, policy.cells[row.from * sensors[1].levels + column.from].chances),
        ),
      ),
    );
    const all = product(sensors.map((sensor) => sensor.levels));
    setText(this.#count, t("States to learn: {0} of a possible {1}", product(states), all));
  }

  /**
   * @param {{from: number, size: number}} row
   * @param {{from: number, size: number}} column
   * @param {number[]} chances
   */
  #tile(row, column, chances) {
    const [x, y, width, height] = [column.from, row.from, column.size, row.size].map(
      (cells) => cells * this.#cell,
    );
    const highest = Math.max(...chances);
    const best = this.#shape.actions.filter((_, action) => chances[action] > highest - TIE);
    const centre = `translate(${x + width / 2} ${y + height / 2})`;
    const arrows = best.map((action) =>
      svg("path", {
        class: "arrow",
        d: best.length === 1 ? "M0 3v-6m-1.8 1.8 1.8-1.8 1.8 1.8" : "M0-1v-3m-.8 .9 .8-.9 .8 .9",
        transform: `${centre} rotate(${45 * COMPASS.indexOf(AS_COMPASS[action] ?? action)})`,
      }),
    );
    const undecided = best.length === chances.length;
    return [
      svg("rect", { class: "tile", x, y, width, height, rx: 1 }),
      ...(undecided ? [] : arrows),
    ];
  }
}

/** @param {number[]} factors */
function product(factors) {
  const value = factors.reduce((a, b) => a * b);
  return value < 1e12 ? brief(value) : value.toExponential(1);
}
