/** The Robot page's live parts: the latch, the top view, the readouts and the sensors. */
import { report, toast } from "../api.js";
import { find, setText } from "../dom.js";
import { number, stopwatch, t } from "../i18n.js";
import { enableDriving } from "./drive-pad.js";
import { command, onStatus, pollEvery } from "./status.js";

/** @import { Reading, Status } from "./status.js" */

const POLL_MILLISECONDS = 150;

/** @type {NodeListOf<HTMLElement>} */
const armButtons = document.querySelectorAll("[data-arm]");
/** @type {number[]} */
let bumpsShown = [];

/**
 * @param {string} tone
 * @param {string} state
 * @param {string} detail
 */
function showLatch(tone, state, detail) {
  find("#latch").className = `notice latch ${tone}`;
  setText(find("#latch-state"), state);
  setText(find("#latch-detail"), detail);
}

/** @param {Status} status */
function showMotion(status) {
  setText(find("#left-wheel"), ["↓", "", "↑"][Math.sign(status.leftMotor) + 1]);
  setText(find("#right-wheel"), ["↓", "", "↑"][Math.sign(status.rightMotor) + 1]);
  const { batteryVolts, latenessSeconds } = status;
  setText(find("#speed"), `${number(status.metresPerSecond, 2)} m/s`);
  setText(find("#battery"), batteryVolts === null ? "–" : `${number(batteryVolts, 2)} V`);
  setText(find("#motor-time"), stopwatch(status.motorSeconds));
  setText(
    find("#lateness"),
    latenessSeconds === null ? "–" : `${number(latenessSeconds * 1000, 1)} ms`,
  );
  setText(find("#overruns"), number(status.overruns));
}

/**
 * @param {Reading} sensor
 * @returns {[tone: string, words: string]}
 */
function describe({ problem, contact, obstacle, onLine, echoLost, metres }) {
  if (problem) return ["error", t("Silent")];
  const distance = metres === null ? "" : `${number(metres, 2)} m `;
  if (contact) return ["error", distance + t("Contact")];
  if (echoLost) return ["warn", t("No echo")];
  if (onLine) return ["info", t("On the tape")];
  if (obstacle) return ["warn", distance + t("Obstacle")];
  return ["", distance || t("Clear")];
}

/** @param {Status} status */
function showSensors(status) {
  // A bump that began and ended between two polls still shows once.
  const sensors = status.sensors.map((sensor, i) => ({
    ...sensor,
    contact: sensor.contact || sensor.bumps > bumpsShown[i],
  }));
  bumpsShown = sensors.map(({ bumps }) => bumps);
  document.querySelectorAll("#sensors .badge").forEach((badge, i) => {
    const [tone, words] = sensors[i] ? describe(sensors[i]) : ["", "–"];
    badge.className = `badge ${tone}`;
    setText(badge, words);
  });
  const ahead = (/** @type {number} */ angle) => Math.cos((angle * Math.PI) / 180) > -1e-9;
  for (const [side, sign] of Object.entries({ left: 1, right: -1 })) {
    const seen = sensors.some(
      ({ obstacle, angle }) =>
        obstacle && ahead(angle) && sign * Math.sin((angle * Math.PI) / 180) >= 0,
    );
    find(`[data-obstacle=${side}]`).classList.toggle("on", seen);
  }
  for (const end of ["front", "rear"]) {
    const felt = sensors.some(
      ({ contact, angle }) => contact && ahead(angle) === (end === "front"),
    );
    find(`[data-contact=${end}]`).classList.toggle("on", felt);
  }
  const problems = [...sensors.map(({ problem }) => problem), status.batteryProblem].filter(
    Boolean,
  );
  find("#sensor-problems").hidden = problems.length === 0;
  setText(find("#sensor-problems"), problems.join(" "));
}

onStatus((status) => {
  find("main").classList.toggle("stale", !status);
  for (const arm of armButtons) arm.hidden = !status?.latched || status.kind === "none";
  if (!status) {
    showLatch("error", t("No link."), t("The lab does not answer, so these readings are old."));
    return;
  }
  // The owner has put another robot in this one's place.
  const rows = document.querySelectorAll("#sensors tr").length;
  const rehearsing = document.getElementById("rehearsal") !== null;
  const other = status.sensors.length !== rows || Boolean(status.rehearsal) !== rehearsing;
  if (status.kind !== "none" && other) location.reload();
  if (status.kind === "none")
    showLatch("error", t("The robot is not connected."), status.problem ?? "");
  else if (status.latched) showLatch("warn", t("The stop is latched."), status.latchReason ?? "");
  else showLatch("good", t("The robot is armed."), status.holder ?? t("Nothing is using it."));
  showMotion(status);
  showSensors(status);
});

for (const arm of armButtons) arm.addEventListener("click", () => command("arm").catch(report));

document.getElementById("shut-down")?.addEventListener("click", () => {
  if (
    !confirm(t("Shut the Pi down? Someone must switch it off and on again to bring the lab back."))
  )
    return;
  command("shutdown")
    .then(() =>
      toast(
        t("The Pi is shutting down. Wait for its green light to stop, then switch it off."),
        "good",
      ),
    )
    .catch(report);
});

const pad = document.getElementById("drive-pad");
if (pad) enableDriving(pad);
pollEvery(POLL_MILLISECONDS);
