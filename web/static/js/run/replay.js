/** Shows a stored run in its panel as it was at any robot time. */
import { Tape } from "./tape.js";
/** @import { Panel } from "./panel.js" */

export class Replay {
  /**
   * @param {Panel} panel showing the run's end
   * @param {{steps: number, seconds: number}} summary
   */
  constructor(panel, summary) {
    this.panel = panel;
    this.tape = new Tape(panel.run.id, summary);
    /** The step on show. */
    this.n = summary.steps;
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
    this.panel.policy.followReplay();
  }
}
