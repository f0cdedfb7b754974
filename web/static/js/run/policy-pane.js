/** The policy over any two of a run's sensors, which the viewer chooses. */
import { report, request } from "../api.js";
import { find, setText } from "../dom.js";
import { t } from "../i18n.js";
import { LearningSpace } from "./learning-space.js";
import { recall, remember } from "./place.js";
import { PolicyTable } from "./policy-table.js";
/** @import { Policy, Run, Step, Words } from "./records.js" */

/** The server relearns a policy to show it, so it is asked for less often than steps are drawn. */
const PAUSE_MILLISECONDS = { replay: 150, live: 1500 };
const MOST_ROWS = 4;
const MOST_COLUMNS = 5;

export class PolicyPane {
  /** @type {() => void} called when other sensors are chosen */
  onChoice = () => {};
  /** @type {(moment: any) => void} called with each moment that is fetched */
  onMoment = () => {};
  /** @type {Policy | null} */
  #policy = null;
  /** @type {Step | undefined} */
  #step;
  /** @type {PolicyTable | LearningSpace | undefined} */
  #view;
  #viewOf = "";
  #replaying = false;
  #fetching = false;
  /** The address of the policy on show; empty while it comes with the charts. */
  #fetched = "";
  #run;
  #words;
  #card;
  #menus;
  #usual;

  /**
   * @param {HTMLElement} card
   * @param {Run} run
   * @param {Words} words
   */
  constructor(card, run, words) {
    this.#run = run;
    this.#words = words;
    this.#card = card;
    this.#usual = run.shape.sensors.slice(0, 2).map(({ name }) => name);
    this.#menus = [...card.querySelectorAll("select")];
    for (const menu of this.#menus) {
      const kept = recall(menu.name);
      if (run.shape.sensors.some(({ name }) => name === kept)) menu.value = String(kept);
      menu.dataset.was = menu.value;
      menu.addEventListener("change", () => this.#choose(menu));
    }
  }

  /** The names of those chosen. */
  get sensors() {
    return this.#menus.length > 0 ? this.#menus.map((menu) => menu.value) : this.#usual;
  }

  get #isUsual() {
    return this.sensors.join() === this.#usual.join();
  }

  /** @param {Step} step */
  showStep(step) {
    this.#step = step;
    this.#draw();
    this.#catchUp();
  }

  /**
   * The latest policy over the first two sensors, which comes with the charts.
   * @param {Policy | null} policy
   */
  showLatest(policy) {
    if (this.#replaying || !this.#isUsual) return;
    this.#policy = policy;
    this.#draw();
  }

  /** From now on it shows the policy of the step on show. */
  followReplay() {
    this.#replaying = true;
    this.#catchUp();
  }

  /** @param {HTMLSelectElement} changed takes the other's sensor in exchange, if it wants that */
  #choose(changed) {
    for (const menu of this.#menus) {
      if (menu !== changed && menu.value === changed.value)
        menu.value = String(changed.dataset.was);
    }
    for (const menu of this.#menus) {
      menu.dataset.was = menu.value;
      remember(menu.name, this.#isUsual ? null : menu.value);
    }
    this.#fetched = "";
    this.onChoice();
    this.#catchUp();
  }

  get #wanted() {
    const showsUsual = !this.#viewOf || this.#viewOf === this.#usual.join();
    const comesWithCharts = this.#isUsual && showsUsual && !this.#replaying;
    if (!this.#step || comesWithCharts || this.#card.hidden) return "";
    const [x, y = ""] = this.sensors;
    return `/api/runs/${this.#run.id}/moments/${this.#step.n}?${new URLSearchParams({ x, y })}`;
  }

  #catchUp() {
    if (this.#fetching || !this.#isBehind) return;
    this.#fetching = true;
    this.#fetch()
      .catch(report)
      .finally(() => {
        this.#fetching = false;
        this.#catchUp();
      });
  }

  get #isBehind() {
    return this.#wanted !== "" && this.#wanted !== this.#fetched;
  }

  async #fetch() {
    const live = !this.#replaying && !this.#run.summary;
    this.#fetched = this.#wanted;
    try {
      const moment = await request("GET", this.#fetched);
      const { policy, notice } = moment;
      this.onMoment(moment);
      this.#policy = policy;
      setText(find(".policy-notice", this.#card), notice ?? "");
      find(".policy", this.#card).hidden = !policy;
      this.#draw();
    } finally {
      await new Promise((resume) =>
        setTimeout(resume, PAUSE_MILLISECONDS[live ? "live" : "replay"]),
      );
    }
  }

  #draw() {
    const policy = this.#policy;
    if (!policy || !this.#step) return;
    if (!this.#view || policy.sensors.join() !== this.#viewOf) {
      const { sensors, actions } = this.#run.shape;
      const small = policy.cells.length <= MOST_ROWS && actions.length <= MOST_COLUMNS;
      const others =
        sensors.length > 2 ? t("The other sensors are held at this step's readings.") : "";
      this.#view = new (small ? PolicyTable : LearningSpace)(this.#run, this.#words, policy);
      this.#viewOf = policy.sensors.join();
      find(".policy", this.#card).replaceChildren(this.#view.drawing);
      setText(find(".policy-help", this.#card), `${this.#view.help} ${others}`);
    }
    this.#view.show(policy, this.#step);
  }
}
