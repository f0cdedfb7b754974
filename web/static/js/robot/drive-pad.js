/** Hold to drive. The server stops the robot by itself when these commands stop coming. */
import { report } from "../api.js";
import { command, onStatus, stamp } from "./status.js";

const REPEAT_MILLISECONDS = 60;
/** @type {Record<string, string>} */
const KEYS = { ArrowUp: "forward", ArrowDown: "back", ArrowLeft: "left", ArrowRight: "right" };

/** @param {HTMLElement} pad */
export function enableDriving(pad) {
  const buttons = Array.from(pad.querySelectorAll("button"));
  let held = "stop";
  let sending = false;
  let wake = () => {};

  /** @param {string} drive */
  function hold(drive) {
    held = drive;
    for (const button of buttons) button.classList.toggle("held", button.dataset.drive === drive);
    wake();
    if (!sending && drive !== "stop") send();
  }

  /** One command at a time, so that a stop cannot be overtaken by an older one. */
  async function send() {
    sending = true;
    try {
      for (let sent = ""; sent !== "stop" || held !== "stop";) {
        sent = held;
        await command("drive", { drive: sent, seen: stamp() });
        if (sent === held) await pause();
      }
    } catch (error) {
      hold("stop");
      report(/** @type {Error} */ (error));
    }
    sending = false;
  }

  /** @returns {Promise<void>} */
  function pause() {
    return new Promise((resume) => {
      wake = resume;
      setTimeout(resume, REPEAT_MILLISECONDS);
    });
  }

  const release = () => hold("stop");

  for (const button of buttons) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && !button.disabled) hold(button.dataset.drive ?? "stop");
    });
    button.addEventListener("pointerleave", release);
  }
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  pad.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A key that is still down after a stop must not start the robot again.
    if (!event.repeat) hold(KEYS[event.key]);
  });
  for (const name of ["pointerup", "pointercancel", "keyup", "blur", "pagehide"]) {
    window.addEventListener(name, release);
  }
  document.addEventListener("visibilitychange", release);
  onStatus((status) => {
    const usable = status?.latched === false && (!status.holder || status.drivenByHand);
    for (const button of buttons) button.disabled = !usable;
    if (!usable) release();
  });
}
