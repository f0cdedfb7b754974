/** Everything shown of one run: arena, this step, totals, policy, notices and charts. */
import { element, find, setText } from "../dom.js";
import { FigureSet } from "../figure.js";
import { brief, number, stopwatch, t } from "../i18n.js";
import { ArenaView } from "./arena-view.js";
import { OnboardView } from "./onboard-view.js";
import { PolicyPane } from "./policy-pane.js";
import { RecentFigures } from "./recent-figures.js";
import { SensorTable } from "./sensor-table.js";
import { rewardOf } from "./steps.js";
/** @import { Charts, Run, Step, Words } from "./records.js" */

export class Panel {
  /** @type {(n: number) => void} called with the step that a click on a chart stands for */
  onPick = () => {};
  /** @type {Charts | undefined} */
  #charts;
  /** @type {Step | undefined} */
  #step;
  #root;
  #words;
  #sensors;
  #recent;
  #figures;

  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {Run} */
    const run = JSON.parse(String(root.dataset.run));
    /** @type {Words} */
    const words = JSON.parse(String(root.dataset.words));
    this.run = run;
    this.#root = root;
    this.#words = words;
    this.scene = run.on === "robot" ? new OnboardView(run, words) : new ArenaView(run);
    this.#sensors = new SensorTable(find(".sensors tbody", root), run, words);
    this.policy = new PolicyPane(find(".policy-card", root), run, words);
    this.policy.onChoice = () => this.#recent.choose(this.policy.sensors);
    this.#recent = new RecentFigures(find(".recent", root), run.shape.sensors, words);
    this.#recent.choose(this.policy.sensors);
    this.#figures = new FigureSet(find(".binned", root), {
      exports: `/api/runs/${run.id}`,
      onPick: ({ id, series }, x) => {
        const distances = series[0].points.map((point) => Math.abs(point.x - x));
        const n = this.#charts?.stepAt[id][distances.indexOf(Math.min(...distances))];
        if (n) this.onPick(n);
      },
    });
    find(".scene", root).append(this.scene.drawing);
  }

  /**
   * @param {Step[]} steps the latest, ending with the one under way
   * @param {number} progress how far through that one, from 0 to 1
   */
  showSteps(steps, progress) {
    const step = steps[steps.length - 1];
    this.scene.show(steps, progress);
    if (step === this.#step) return;
    this.#step = step;
    this.#root.dataset.step = String(step.n);
    this.#sensors.show(step);
    this.#recent.show(steps);
    this.policy.showStep(step);
    const reward = rewardOf(step);
    this.#read({
      action: step.wheels
        ? `${brief(step.wheels.left)}, ${brief(step.wheels.right)}`
        : this.#words.actions[step.action],
      // Against a wall, rounding leaves rewards such as 1e-17.
      reward: brief(reward && Number(reward.toFixed(9))),
      contact: step.contact ? t("yes") : t("no"),
      episode: number(step.episode),
    });
  }

  /** @param {Charts} charts with no figures, those already drawn stay */
  showCharts(charts) {
    const { totals, notices } = charts;
    this.#read({
      seconds: stopwatch(totals.seconds),
      steps: number(totals.steps),
      episodes: number(totals.episode),
      total: (Math.abs(totals.total) < 10 ? brief : number)(totals.total),
      contacts: number(totals.contacts),
      metres: number(totals.forwardMetres, 1),
      contactRate: number(
        totals.forwardMetres > 0 ? totals.contacts / totals.forwardMetres : null,
        2,
      ),
    });
    this.policy.showLatest(charts.policy);
    this.#showNotices(notices);
    if (charts.figures.length === 0) return;
    this.#charts = charts;
    this.#figures.draw(charts.figures);
  }

  /**
   * Marks step `n` on every chart, or clears the marks.
   * @param {number | null} n
   */
  mark(n) {
    if (!this.#charts) return;
    for (const { id, series } of this.#charts.figures) {
      const steps = this.#charts.stepAt[id];
      const beyond = n === null || (id.endsWith("first-episode") && n > steps[steps.length - 1]);
      const point = beyond ? null : series[0].points[steps.findLastIndex((step) => step <= n)];
      this.#figures.views.get(id)?.mark(point?.x ?? null);
    }
  }

  /** @param {string[]} notices */
  #showNotices(notices) {
    const list = find(".notices", this.#root);
    while (list.children.length > notices.length) list.lastElementChild?.remove();
    notices.forEach((notice, index) => {
      // Its figures change all the time, so only a notice's arrival is announced.
      const attributes = { "aria-live": "off" };
      setText(list.children[index] ?? list.appendChild(element("p", attributes, notice)), notice);
    });
  }

  /** @param {Record<string, string>} values by the name in each readout's data-shows */
  #read(values) {
    for (const [name, value] of Object.entries(values)) {
      const readout = this.#root.querySelector(`[data-shows=${name}]`);
      if (readout) setText(readout, value);
    }
  }
}
