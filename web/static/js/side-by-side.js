/** Two stored runs, replayed on one clock. */
import { report, request } from "./api.js";
import { Panel } from "./run/panel.js";
import { Replay } from "./run/replay.js";
import { Transport } from "./run/transport.js";

/** @param {Element} root */
async function open(root) {
  const panel = new Panel(/** @type {HTMLElement} */ (root));
  const { id, summary } = panel.run;
  const charts = await request("GET", `/api/runs/${id}/charts`);
  panel.showPolicy(charts.policy);
  panel.showCharts(charts);
  if (!summary?.steps) return [];
  const replay = new Replay(panel, summary);
  await replay.show(summary.seconds);
  return [replay];
}

Promise.all(Array.from(document.querySelectorAll(".run-panel"), open))
  .then((opened) => opened.flat())
  .then((replays) => replays.length > 0 && new Transport(replays))
  .catch(report);
