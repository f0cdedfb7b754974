/** The robot's status, asked for once for every part of the page that shows it. */
import { request } from "../api.js";

/**
 * @typedef {object} Reading
 * @property {string} label
 * @property {"left" | "right" | "front" | "side" | "rear" | null} at
 * @property {number} angle
 * @property {boolean} obstacle
 * @property {boolean} contact
 * @property {boolean} onLine
 * @property {boolean} echoLost
 * @property {number} bumps
 * @property {number | null} metres
 * @property {string | null} problem
 *
 * @typedef {{ speed: number, metres: number }} Wheel
 *
 * @typedef {object} Spot
 * @property {string} type
 * @property {number} angle
 * @property {number} ahead
 * @property {number} left
 * @property {number} metres
 * @property {boolean} triggered
 * @property {boolean} covered
 *
 * @typedef {object} Rehearsal
 * @property {import("../run/records.js").ArenaScene} scene
 * @property {import("../run/records.js").Pose} pose
 * @property {import("../run/records.js").Pose} from
 * @property {Wheel} leftWheel
 * @property {Wheel} rightWheel
 * @property {number} metres
 * @property {number} degrees
 * @property {number} wallMetres
 * @property {Spot[]} sensors
 *
 * @typedef {object} Status
 * @property {"none" | "simulated" | "real"} kind
 * @property {string | null} problem
 * @property {boolean} latched
 * @property {string | null} latchReason
 * @property {string | null} holder
 * @property {boolean} drivenByHand
 * @property {boolean} awaitingPlacement
 * @property {number} leftMotor
 * @property {number} rightMotor
 * @property {number} metresPerSecond
 * @property {number} motorSeconds
 * @property {Reading[]} sensors
 * @property {number | null} batteryVolts
 * @property {string | null} batteryProblem
 * @property {number | null} latenessSeconds
 * @property {number} overruns
 * @property {boolean} camera
 * @property {number} stamp
 * @property {Rehearsal | null} rehearsal
 */

const PATIENCE_MILLISECONDS = 2000;

/** @type {((status: Status | null) => void)[]} */
const listeners = [];
/** @type {Status | null} */
let latest = null;
let pause = 2000;
let timer = 0;
let commands = 0;
let robotSeen = false;

/** @param {(status: Status | null) => void} listener gets null while the lab does not answer */
export function onStatus(listener) {
  listeners.push(listener);
  if (latest) listener(latest);
}

/** @param {number} milliseconds */
export function pollEvery(milliseconds) {
  pause = milliseconds;
  if (latest) show(latest);
}

export function stamp() {
  return latest?.stamp ?? 0;
}

/**
 * Posts to a route of the robot that answers with its status.
 * @param {string} name
 * @param {unknown} [body]
 */
export async function command(name, body) {
  /** @type {Status} */
  const status = await request("POST", `/api/robot/${name}`, body);
  commands++;
  show(status);
  return status;
}

/** @param {Status | null} status */
function show(status) {
  latest = status;
  for (const listener of listeners) listener(status);
  clearTimeout(timer);
  // A robot that is being rewired is gone only for a moment.
  robotSeen ||= status !== null && status.kind !== "none";
  if (robotSeen || !status) timer = setTimeout(poll, status ? pause : PATIENCE_MILLISECONDS);
}

async function poll() {
  if (document.hidden) return;
  const before = commands;
  const status = await fetch("/api/robot", { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  // The answer to a command that overtook this request is the newer one.
  if (commands === before) show(status);
}

document.addEventListener("visibilitychange", poll);
poll();
