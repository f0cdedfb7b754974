/** Shows a stored run in its panel as it was at any robot time. */
import { report, request } from "../api.js";
import { Tape } from "./tape.js";
/** @import { Panel } from "./panel.js" */

/** The server relearns a policy to show it, so it is asked for less often than steps are drawn. */
const POLICY_PAUSE_MILLISECONDS = 150;

export class Replay {
  #policyAt;
  #fetchingPolicy = false;

  /**
   * @param {Panel} panel showing the run's end
   * @param {{steps: number, seconds: number}} summary
   */
  constructor(panel, summary) {
    this.panel = panel;
    this.tape = new Tape(panel.run.id, summary);
    /** The step on show. */
    this.n = summary.steps;
    this.#policyAt = summary.steps;
  }

  /** @param {number} seconds */
  async show(seconds) {
    const at = Math.min(seconds, this.tape.seconds);
    const steps = await this.tape.upTo(at);
    const step = steps[steps.length - 1];
    const began = steps.at(-2)?.t ?? 0;
    this.n = step.n;
    this.panel.showSteps(steps, Math.min(1, (at - began) / step.seconds));
    this.panel.mark(at < this.tape.seconds ? step.n : null);
    this.#followWithPolicy().catch(report);
  }

  async #followWithPolicy() {
    if (this.#fetchingPolicy) return;
    this.#fetchingPolicy = true;
    try {
      while (this.#policyAt !== this.n) {
        this.#policyAt = this.n;
        const moment = await request("GET", `/api/runs/${this.panel.run.id}/moments/${this.n}`);
        this.panel.showPolicy(moment.policy);
        await new Promise((resume) => setTimeout(resume, POLICY_PAUSE_MILLISECONDS));
      }
    } finally {
      this.#fetchingPolicy = false;
    }
  }
}
