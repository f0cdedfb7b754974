/** A run's page: live while the run goes on, and a replay once it has ended. */
import { report, request, toast } from "./api.js";
import { find, setText } from "./dom.js";
import "./form.js";
import { number, stopwatch, t } from "./i18n.js";
import { onStatus as onRobotStatus, pollEvery } from "./robot/status.js";
import { LearningCard } from "./run/learning.js";
import { follow } from "./run/live.js";
import { OnboardView } from "./run/onboard-view.js";
import { Panel } from "./run/panel.js";
import { Replay } from "./run/replay.js";
import { Transport } from "./run/transport.js";
/** @import { Run, Step } from "./run/records.js" */

const ROBOT_POLL_MILLISECONDS = { running: 250, ended: 2000 };

const panel = new Panel(find(".run-panel"));
const learning = new LearningCard(panel);
const address = `/api/runs/${panel.run.id}`;
/** @type {HTMLProgressElement} */
const progress = find("#progress");
let status = panel.run.status;

/** @param {Step} step */
function onStep(step) {
  const { minutes, episodes = 1 } = panel.run.task;
  progress.value = minutes ? step.t / (60 * minutes) : step.episode / episodes;
  setText(
    find("#progress-text"),
    minutes
      ? t("{0} of {1}", stopwatch(step.t), stopwatch(60 * minutes))
      : t("Episode {0} of {1}", number(step.episode), number(episodes)),
  );
}

/** @param {Run} run */
function onStatus(run) {
  if (status === "queued" && run.status !== status) return location.reload();
  if (!run.summary) return;
  panel.run.summary = run.summary;
  if (run.status !== status) {
    status = run.status;
    document.body.dispatchEvent(new Event("run-changed"));
    setText(find("#announcement"), t("The run has ended."));
    pollEvery(ROBOT_POLL_MILLISECONDS.ended);
  }
  const focused = find("#live").contains(document.activeElement);
  find("#live").hidden = true;
  for (const action of document.querySelectorAll("[data-once-ended]"))
    action.removeAttribute("hidden");
  if (run.summary.steps > 0) new Transport([new Replay(panel, run.summary)]);
  if (run.summary.steps > 0) learning.followReplay();
  if (focused) find("#play").focus({ preventScroll: true });
}

/** @param {boolean} stale */
function onStale(stale) {
  find("#live").hidden = false;
  find("#stale").hidden = !stale;
}

/**
 * The charts still show what can be read of a damaged run, and name the damage.
 * @param {string} detail
 */
function onRefusal(detail) {
  toast(detail);
  request("GET", `${address}/charts`).then((charts) => panel.showCharts(charts), report);
}

/**
 * @param {string} selector a button that not every person is given
 * @param {() => Promise<unknown>} action
 */
function onPress(selector, action) {
  document.querySelector(selector)?.addEventListener("click", (event) => {
    const secondOfDoubleClick = /** @type {MouseEvent} */ (event).detail > 1;
    if (!secondOfDoubleClick) action().catch(report);
  });
}

follow(panel, {
  onStatus,
  onStep,
  onStale,
  onRefusal,
  onLearning: (state) => learning.showLive(state),
});
if (panel.scene instanceof OnboardView && status === "running") {
  const { scene } = panel;
  onRobotStatus((robot) => scene.showPresent(status === "running" ? robot : null));
  pollEvery(ROBOT_POLL_MILLISECONDS.running);
}
onPress("#stop", () => request("POST", `${address}/stop`));
onPress("#rerun", async () => {
  location.assign(`/runs/${(await request("POST", `${address}/rerun`)).id}`);
});
onPress("#delete", async () => {
  if (!confirm(t("Delete this run and all its steps? This cannot be undone."))) return;
  await request("DELETE", address);
  location.replace("/runs");
});
