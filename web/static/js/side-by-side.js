/** Two stored runs, replayed on one clock. */
import { report, request } from "./api.js";
import { Panel } from "./run/panel.js";
import { Replay } from "./run/replay.js";
import { Transport } from "./run/transport.js";
/** @import { Charts } from "./run/records.js" */

/**
 * Gives both runs' charts the same scales, so that heights can be compared by eye.
 * @param {Charts["figures"]} figures
 */
function shareScales(figures) {
  for (const figure of figures) {
    const values = figures
      .filter(({ id }) => id === figure.id)
      .flatMap(({ series }) => series.flatMap(({ points }) => points.flatMap(({ y }) => y ?? [])))
      .sort((a, b) => a - b);
    figure.covering = [values[0], values[values.length - 1]];
  }
}

async function open() {
  const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".run-panel"));
  const panels = Array.from(roots, (root) => new Panel(root));
  /** @type {Charts[]} */
  const charts = await Promise.all(
    panels.map(({ run }) => request("GET", `/api/runs/${run.id}/charts`)),
  );
  shareScales(charts.flatMap(({ figures }) => figures));
  const replays = panels.flatMap((panel, side) => {
    panel.showCharts(charts[side]);
    return panel.run.summary?.steps ? new Replay(panel, panel.run.summary) : [];
  });
  await Promise.all(replays.map((replay) => replay.show(Infinity)));
  if (replays.length > 0) new Transport(replays);
}

open().catch(report);
