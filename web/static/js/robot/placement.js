/** Asks for the robot to be put back at its start, while a run waits for that. */
import { report } from "../api.js";
import { find } from "../dom.js";
import { command, onStatus } from "./status.js";

const prompt = find("#placement");

onStatus((status) => (prompt.hidden = !status?.awaitingPlacement));
prompt.querySelector("button")?.addEventListener("click", () => command("placed").catch(report));
