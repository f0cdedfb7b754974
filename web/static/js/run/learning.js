/** The learner's own numbers at the step on show, and the buttons that pause and step a live run. */
import { report, request } from "../api.js";
import { element, find, setText } from "../dom.js";
import { number, t } from "../i18n.js";
/** @import { Panel } from "./panel.js" */
/** @import { Words } from "./records.js" */

/**
 * @typedef {object} Learning
 * @property {number} n
 * @property {{symbol: string, of: string | null, rule: string, numbers: string}[]} update
 * @property {string[]} columns
 * @property {number[]} now
 * @property {string[]} sensors
 * @property {{levels: number[], values: number[]}[]} cells
 *
 * @typedef {{paused: boolean, learning: Learning | null}} Pace
 */

const digits = new Intl.NumberFormat(document.documentElement.lang, {
  maximumSignificantDigits: 4,
});

export class LearningCard {
  /** @type {HTMLElement | null} absent for a learner that has no numbers to show */
  #card = document.querySelector("#learning");
  #replaying = false;
  #paused = false;
  /** @type {Words} */
  #words = JSON.parse(String(find(".run-panel").dataset.words));
  #panel;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    const pause = document.querySelector("#pause");
    let sent = Promise.resolve();
    /** @param {string} pace */
    const ask = (pace) => {
      sent = sent
        .then(() => request("POST", `/api/runs/${panel.run.id}/${pace}`))
        .then((state) => this.showLive(state), report);
    };
    pause?.addEventListener("click", () => ask(this.#paused ? "resume" : "pause"));
    document.querySelector("#one-step")?.addEventListener("click", () => ask("step"));
  }

  /** @param {Pace} state */
  showLive({ paused, learning }) {
    if (this.#replaying) return;
    this.#paused = paused;
    const button = document.querySelector("#pause");
    if (button) setText(button, paused ? t("Resume run") : t("Pause run"));
    find("#paused").hidden = !paused;
    if (learning) this.#show(learning);
  }

  /** From now on it shows the numbers of the step on show, which come with its policy. */
  followReplay() {
    const card = this.#card;
    if (!card) return;
    this.#replaying = true;
    find(".waiting", card).hidden = true;
    this.#panel.policy.onMoment = ({ learning }) => {
      find(".numbers", card).hidden = !learning;
      if (learning) this.#show(learning);
    };
    this.#panel.policy.followReplay();
  }

  /** @param {Learning} learning */
  #show({ n, update, columns, now, sensors, cells }) {
    const card = this.#card;
    if (!card) return;
    find(".waiting", card).hidden = true;
    find(".numbers", card).hidden = false;
    card.dataset.step = String(n);
    setText(find(".numbers h3", card), t("The update at step {0}", number(n)));
    const lines = update.map(({ symbol, of, rule, numbers }) => {
      const whose = of === null ? "" : ` (${this.#nameOf(of)})`;
      const inWords = element("span", { class: "muted" }, `${symbol} ← ${rule}${whose}`);
      return element("p", {}, inWords, element("strong", {}, `${symbol} = ${numbers}`));
    });
    if (lines.length === 0) lines.push(element("p", {}, t("Learning is off, so nothing changes.")));
    find(".update", card).replaceChildren(...lines);

    const head = (/** @type {string} */ words) =>
      element("th", { scope: "col", class: "number" }, words);
    find("thead tr", card).replaceChildren(
      element("th", { scope: "col" }, t("State")),
      ...columns.map((name) => head(this.#nameOf(name))),
    );
    /** @param {number[]} levels */
    const state = (levels) =>
      levels.map((level, i) => `${this.#words.sensors[sensors[i]]} = ${level}`).join(", ");
    find("tbody", card).replaceChildren(
      row(t("This step's state"), now),
      ...cells.map(({ levels, values }) => row(state(levels), values)),
    );
  }

  /** @param {string} column */
  #nameOf(column) {
    if (Object.hasOwn(this.#words.actions, column)) return this.#words.actions[column];
    return column === "left motor" ? t("left motor") : t("right motor");
  }
}

/**
 * @param {string} label
 * @param {number[]} values
 */
function row(label, values) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, label),
    ...values.map((value) =>
      element("td", { class: "number" }, digits.format(value).replace("-", "−")),
    ),
  );
}
