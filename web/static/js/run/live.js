/** Follows a run over its socket, keeping only the steps that the trail needs. */
import { LiveSocket } from "../socket.js";
import { TRAIL_STEPS } from "./steps.js";
/** @import { Panel } from "./panel.js" */
/** @import { Run, Step } from "./records.js" */

/**
 * @param {Panel} panel
 * @param {object} listener
 * @param {(run: Run) => void} listener.onStatus the last call is for a run that has ended
 * @param {(step: Step) => void} listener.onStep
 * @param {(stale: boolean) => void} listener.onStale
 * @param {(state: any) => void} [listener.onLearning]
 * @param {(detail: string) => void} listener.onRefusal the steps cannot be read, so nothing follows
 */
export function follow(panel, { onStatus, onStep, onStale, onRefusal, onLearning }) {
  const { id, speed } = panel.run;
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Step[]} */
  let steps = [];
  let beganAt = 0;
  let frame = 0;

  /** A simulated step is published as it begins, so the robot has its duration to get there. */
  function animate() {
    const step = steps[steps.length - 1];
    const duration = speed === "max" || still.matches ? 0 : (1000 * step.seconds) / speed;
    const progress = duration > 0 ? Math.min(1, (performance.now() - beganAt) / duration) : 1;
    panel.showSteps(steps, progress);
    onStep(step);
    frame = progress < 1 ? requestAnimationFrame(animate) : 0;
  }

  /** @param {Step[]} arrived */
  function addSteps(arrived) {
    const continues = arrived[0].n === (steps.at(-1)?.n ?? 0) + 1;
    steps = (continues ? steps.concat(arrived) : arrived).slice(-TRAIL_STEPS);
    beganAt = performance.now();
    frame ||= requestAnimationFrame(animate);
  }

  /** @param {Run} run */
  function takeStatus(run) {
    if (run.summary) {
      socket.close();
      cancelAnimationFrame(frame);
      if (steps.length > 0) panel.showSteps(steps, 1);
    }
    onStatus(run);
  }

  const socket = new LiveSocket(
    `/api/runs/${id}/live?charts&learning&after=-${TRAIL_STEPS}`,
    (message) => {
      if (message.type === "steps") addSteps(message.steps);
      if (message.type === "status") takeStatus(message.run);
      if (message.type === "charts") panel.showCharts(message.charts);
      if (message.type === "learning") onLearning?.(message);
      if (message.type === "error") {
        socket.close();
        onRefusal(message.problem.detail);
      }
    },
    onStale,
  );
}
