/**
 * Two sensors' levels as tiles, merged as the learner merges them, with the likeliest actions.
 * It lies as the arena does: the first sensor's distance runs down, and the second's across.
 */
import { element, setAttributes, setText, svg } from "../dom.js";
import { brief, t } from "../i18n.js";
import { seriesToken, swatch } from "../theme.js";
import { levelOf } from "./steps.js";
/** @import { Policy, Run, Sensor, Step, Wheels, Words } from "./records.js" */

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
/** The width, in the drawing's units, for which arrows are designed. */
const ARROW_TILE = 9;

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

/**
 * The way that an action takes the robot, which faces up.
 * @param {Wheels} wheels
 */
function course({ left, right }) {
  if (left === 0 && right === 0) return svg("path", { class: "arrow", d: "M-1-1h2v2h-2z" });
  const spins = Math.abs(left + right) < 0.2 * Math.abs(right - left);
  const d =
    left === right
      ? "M0 3v-6m-1.8 1.8 1.8-1.8 1.8 1.8"
      : spins
        ? "M0 2.4A2.4 2.4 0 1 0-2.4 0m-1.2-1.4 1.2 1.4 1.4-1.2"
        : "M1.2 3q0-4-3.2-5.4m.7 2.2-.7-2.2 2.2-.6";
  const backs = !spins && left + right < 0;
  const mirrored = backs ? right > left : right < left;
  return svg("path", {
    class: "arrow",
    d,
    transform: `scale(${mirrored ? -1 : 1} ${backs ? -1 : 1})`,
  });
}

/**
 * False for the learners that use raw readings, or cut them into levels of their own.
 * @param {Run} run
 */
function statesAreLevels({ learner }) {
  const method = learner.method ?? learner.type;
  return method !== "kernel-q" && method !== "sarsa" && !learner.levels;
}

export class LearningSpace {
  #tiles = svg("g");
  #here = svg("rect", { class: "here", rx: 1 });
  #count = element("p", { class: "small state-count" });
  /** @type {Policy | undefined} */
  #drawnPolicy;
  #drawnStates = "";
  #shape;
  #words;
  /** @type {Sensor[]} the one that runs down, and the one that runs across */
  #axes;

  /**
   * @param {Run} run
   * @param {Words} words
   * @param {Policy} policy
   */
  constructor(run, words, policy) {
    const { shape } = run;
    this.#count.hidden = !statesAreLevels(run);
    this.help = statesAreLevels(run)
      ? t(
          "Each tile is one state: readings that the learner treats as the same. Tiles merge as a sensor loses importance. Arrows show the likeliest actions.",
        )
      : t(
          "Each tile shows the likeliest action at one reading. This learner does not use these tiles, so it may act otherwise at readings nearby.",
        );
    this.#shape = shape;
    this.#words = words;
    this.#axes = policy.sensors.flatMap((name) => shape.sensors.filter((s) => s.name === name));
    const [down, across] = this.#axes;
    const label = t("The learning space, with the likeliest action in each state");
    const axis = (/** @type {Sensor} */ { name, levels, low, high }) =>
      shape.driving
        ? t("Sensor {0}, from {1} to {2}", words.sensors[name], brief(low), brief(high))
        : t("Sensor {0}, from {1} to {2}", words.sensors[name], 0, levels - 1);
    const key = shape.actions.map((action, index) =>
      element("span", {}, swatch(index), words.actions[action]),
    );
    this.drawing = element(
      "div",
      {},
      svg(
        "svg",
        { viewBox: `-7 -7 ${SPAN + 8} ${SPAN + 8}`, role: "img", "aria-label": label },
        svg("text", { x: SPAN / 2, y: -4 }, across ? `${axis(across)} →` : ""),
        svg("text", { transform: `translate(-4 ${SPAN / 2}) rotate(90)` }, `${axis(down)} →`),
        this.#tiles,
        this.#here,
      ),
      element("p", { class: "small action-key" }, ...(shape.driving ? key : [])),
      this.#count,
    );
  }

  /** @param {number} axis */
  #levels(axis) {
    return this.#axes[axis]?.levels ?? 1;
  }

  /**
   * @param {Policy} policy
   * @param {Step} step
   */
  show(policy, step) {
    const [height, width] = [0, 1].map((axis) => SPAN / this.#levels(axis));
    const [row, column = 0] = this.#axes.map(({ name }) => levelOf(step, name));
    setAttributes(this.#here, { x: column * width, y: row * height, width, height });
    const { sensors } = this.#shape;
    const states = sensors.map(({ name }) => step.states[name]);
    if (policy === this.#drawnPolicy && states.join() === this.#drawnStates) return;
    this.#drawnPolicy = policy;
    this.#drawnStates = states.join();
    const [rows, columns] = [0, 1].map((axis) => {
      const levels = this.#levels(axis);
      return stretches(levels, Math.min(levels, step.states[this.#axes[axis]?.name] || levels));
    });
    this.#tiles.replaceChildren(
      ...rows.flatMap((down) =>
        columns.map((across) =>
          this.#tile(
            {
              x: across.from * width,
              y: down.from * height,
              width: across.size * width,
              height: down.size * height,
            },
            policy.cells[down.from * this.#levels(1) + across.from].chances,
          ),
        ),
      ),
    );
    const all = product(sensors.map((sensor) => sensor.levels));
    setText(this.#count, t("States to learn: {0} of a possible {1}", product(states), all));
  }

  /**
   * @param {{x: number, y: number, width: number, height: number}} box
   * @param {number[]} chances
   */
  #tile(box, chances) {
    const { actions, driving } = this.#shape;
    const highest = Math.max(...chances);
    const best = actions.flatMap((_, action) => (chances[action] > highest - TIE ? action : []));
    const tile = svg("rect", { class: "tile", ...box, rx: 1 });
    const odds = actions.map(
      (name, i) => `${this.#words.actions[name]} ${Math.round(100 * chances[i])}%`,
    );
    const size = Math.min(2, Math.min(box.width, box.height) / ARROW_TILE);
    const arrows = svg("g", {
      transform: `translate(${box.x + box.width / 2} ${box.y + box.height / 2}) scale(${size})`,
    });
    if (driving && best.length === 1 && actions.length > 1) {
      tile.classList.add("decided");
      tile.style.setProperty("--swatch", `var(--${seriesToken(best[0])})`);
      arrows.append(course(driving.wheels[best[0]]));
    } else if (!driving && best.length < chances.length) {
      const d =
        best.length === 1 ? "M0 3v-6m-1.8 1.8 1.8-1.8 1.8 1.8" : "M0-1v-3m-.8 .9 .8-.9 .8 .9";
      for (const name of best.map((action) => actions[action])) {
        const transform = `rotate(${45 * COMPASS.indexOf(AS_COMPASS[name] ?? name)})`;
        arrows.append(svg("path", { class: "arrow", d, transform }));
      }
    }
    return svg("g", {}, svg("title", {}, odds.join(", ")), tile, arrows);
  }
}

/** @param {number[]} factors */
function product(factors) {
  const value = factors.reduce((a, b) => a * b);
  return value < 1e12 ? brief(value) : value.toExponential(1);
}
