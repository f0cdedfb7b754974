/** The guided self-test: the robot does one thing, and the person says what they saw. */
import { report, request } from "../api.js";
import { element, find, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onStatus } from "./status.js";

/** @typedef {{ verdict: "good" | "fixed" | "advice" | "fault", text: string }} Finding */

const TONES = { good: "good", fixed: "info", advice: "warn", fault: "error" };

/** @type {Map<number, unknown>} */
const reactions = new Map();

/**
 * @param {string} step
 * @param {unknown} [body]
 */
function test(step, body) {
  return request("POST", `/api/robot/selftest/${step}`, body);
}

/**
 * @param {HTMLButtonElement} button
 * @param {() => Promise<unknown>} work
 */
async function whileBusy(button, work) {
  button.disabled = true;
  await work().catch(report);
  button.disabled = false;
}

/**
 * @param {string} selector
 * @param {(answers: object) => Promise<{ findings: Finding[] }>} send
 */
function onSubmit(selector, send) {
  /** @type {HTMLFormElement} */
  const form = find(selector);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(find("button:not([type])", form), async () => {
      const { findings } = await send(Object.fromEntries(new FormData(form)));
      // Answers describe the wiring as it was: sent twice, they would undo their own fix.
      form.reset();
      find(".findings", form).replaceChildren(
        ...findings.map(({ verdict, text }) =>
          element("li", { class: `notice ${TONES[verdict]}` }, text),
        ),
      );
      /** @type {HTMLTextAreaElement} */
      const editor = find("#wiring-text");
      if (editor.value === editor.defaultValue) {
        editor.defaultValue = await (await fetch("/api/robot/wiring")).text();
      }
    });
  });
}

/**
 * @param {string} selector
 * @param {(button: HTMLButtonElement) => Promise<unknown>} work
 */
function onClick(selector, work) {
  for (const button of document.querySelectorAll(selector)) {
    if (button instanceof HTMLButtonElement) {
      button.addEventListener("click", () => whileBusy(button, () => work(button)));
    }
  }
}

onSubmit("#test-check", () => test("check"));
onSubmit("#test-motors", (answers) => test("apply", answers));
onSubmit("#test-measure", (answers) => test("apply", answers));
onSubmit("#test-sensors", async () => {
  if (reactions.size === 0) throw new Error(t("Listen to at least one sensor first."));
  const found = await test("apply", { sensors: [...reactions.values()] });
  reactions.clear();
  for (const output of document.querySelectorAll("#test-sensors output")) setText(output, "");
  return found;
});

onClick("[data-move]", (button) => test("move", { move: button.dataset.move }));

onClick("[data-watch]", async (button) => {
  const sensor = Number(button.dataset.watch);
  const output = find("output", button.parentElement ?? document);
  setText(output, t("Trigger it now…"));
  const reaction = await test("watch", { sensor }).finally(() => setText(output, ""));
  reactions.set(sensor, reaction);
  if (reaction.reacted === sensor) setText(output, t("It reacted."));
  else
    setText(output, reaction.reacted === null ? t("Nothing reacted.") : t("Another one reacted."));
});

onClick("#try-preset", async () => {
  const { name, task, arms } = await request("GET", "/api/robot/preset.json");
  const run = await request("POST", "/api/runs", {
    name,
    task,
    learner: arms[0].learner,
    speed: 60,
  });
  location.assign(`/runs/${run.id}`);
});

// A fix can move a sensor to another place, which changes its name in both tables.
onStatus((status) => {
  for (const table of ["#sensors", "#test-sensors"]) {
    document.querySelectorAll(`${table} th`).forEach((name, i) => {
      if (status?.sensors[i]) setText(name, status.sensors[i].label);
    });
  }
});
