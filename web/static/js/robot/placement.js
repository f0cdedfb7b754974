/** Asks for the robot to be put back at its start, while a run waits for that. */
import { report } from "../api.js";
import { find } from "../dom.js";
import { guardRedraw } from "../motion-guard.js";
import { command, onStatus } from "./status.js";

const prompt = find("#placement");

onStatus((status) => {
  const hidden = !status?.awaitingPlacement;
  if (hidden === prompt.hidden) return;
  const redrawn = guardRedraw(prompt);
  prompt.hidden = hidden;
  redrawn();
});
prompt.querySelector("button")?.addEventListener("click", () => command("placed").catch(report));
