/** The kit picker and the wiring editor. */
import { causeOf, report, request, unreachable } from "../api.js";
import { find, setText } from "../dom.js";
import { command } from "./status.js";

const form = find("#wiring-form");
/** @type {HTMLTextAreaElement} */
const editor = find("#wiring-text");
/** @type {HTMLButtonElement} */
const save = find("#save-wiring");
const problem = find("#wiring-problem");

/** Sends the text as typed, so that its comments are kept. */
async function store() {
  const reply = await fetch("/api/robot/wiring", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: editor.value,
  });
  return reply.ok ? "" : causeOf(reply.status, await reply.text());
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.wiring) {
    editor.value = target.dataset.wiring;
    find("#wiring-editor").hidden = false;
  }
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  save.disabled = true;
  const cause = await store().catch(unreachable);
  save.disabled = false;
  problem.hidden = !cause;
  setText(problem, cause);
  if (!cause) location.reload();
});

document
  .getElementById("simulate")
  ?.addEventListener("click", () => command("simulate").then(() => location.reload(), report));
for (const button of document.querySelectorAll("#forget-wiring, #end-rehearsal")) {
  button.addEventListener("click", () =>
    request("DELETE", "/api/robot/wiring").then(() => location.reload(), report),
  );
}
