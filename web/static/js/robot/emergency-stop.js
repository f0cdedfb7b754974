/** The stop button of every page, and the badge beside it that says how the robot stands. */
import { toast, unreachable } from "../api.js";
import { find, setText } from "../dom.js";
import { t } from "../i18n.js";
import { command, onStatus } from "./status.js";

const RETRY_MILLISECONDS = 500;

const badge = find("#latch-badge");
let retrying = 0;

/** A stop that gets no answer is sent again until one does. */
function stop() {
  clearInterval(retrying);
  retrying = setInterval(() => {
    toast(
      t("The stop is not confirmed yet. Still trying: switch the motors off by hand if you can."),
    );
    send();
  }, RETRY_MILLISECONDS);
  send();
}

async function send() {
  try {
    const status = await command("stop");
    clearInterval(retrying);
    if (status.kind === "none") {
      toast(
        t("No robot is connected, so nothing was moving. A simulated run has its own Stop button."),
        "info",
      );
    } else {
      toast(t("The motors are off, and stay off until the owner arms the robot."), "good");
    }
  } catch (error) {
    if (error instanceof Error && error.message !== unreachable()) {
      clearInterval(retrying);
      toast(t("The robot was NOT stopped. {0}", error.message));
    }
  }
}

find("#emergency-stop").addEventListener("submit", (event) => {
  event.preventDefault();
  stop();
});

onStatus((status) => {
  if (!status) {
    badge.className = "badge error";
    setText(badge, t("No link"));
    return;
  }
  badge.hidden = status.kind === "none";
  badge.className = `badge ${status.latched ? "" : status.holder ? "warn" : "good"}`;
  setText(badge, status.latched ? t("Motors off") : status.holder ? t("In use") : t("Armed"));
});
