/** A study's or a comparison's page: follows a study that is under way, and the viewer's choices. */
import { fetchText, report, request } from "./api.js";
import { find, setText } from "./dom.js";
import { exportLinks } from "./figure-export.js";
import { drawEmbedded } from "./figure.js";
import { carryOver, morph } from "./morph.js";

const POLL_MILLISECONDS = 1000;

/** Drawing takes the cores that the study wants, so the slower it is, the rarer. */
const REST_FOR_EACH_MILLISECOND_SPENT = 20;
const LONGEST_REST_MILLISECONDS = 8000;

let latest = 0;
let restUntil = 0;

function enliven() {
  for (const slot of document.querySelectorAll("[data-export-links]:empty")) {
    const id = slot.closest("figure")?.dataset.id ?? "";
    slot.append(exportLinks(slot.getAttribute("data-export-links") ?? "", id));
  }
  const needed = find("#verdict").dataset.repeatsNeeded;
  const repeats = document.getElementById("repeats");
  if (repeats instanceof HTMLInputElement && Number(needed) > Number(repeats.dataset.planned)) {
    repeats.value ||= String(needed);
  }
}

/** Fetches the page's address again, and updates the parts that can change. */
async function refresh() {
  const turn = ++latest;
  const began = performance.now();
  const html = await fetchText(location.href, { cache: "no-store" });
  if (turn !== latest) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const typed = [...document.querySelectorAll("input")].filter(
    (field) => field.value !== field.defaultValue,
  );
  carryOver(typed, fresh);
  for (const part of document.querySelectorAll("[data-live]")) {
    const wanted = fresh.getElementById(part.id);
    if (wanted) morph(part, document.adoptNode(wanted));
    htmx.process(part);
  }
  drawEmbedded();
  enliven();
  const now = performance.now();
  restUntil =
    now + Math.min(LONGEST_REST_MILLISECONDS, REST_FOR_EACH_MILLISECOND_SPENT * (now - began));
}

/** @param {HTMLElement} progress */
async function poll(progress) {
  const { status, done, text } = await request("GET", String(progress.dataset.address));
  setText(find("#progress-text"), text);
  find("progress", progress).setAttribute("value", done);
  const advanced = String(done) !== progress.dataset.done;
  const due = performance.now() > restUntil || progress.dataset.done === "0";
  if (status !== progress.dataset.status || (advanced && due)) await refresh();
}

async function follow() {
  let failed = false;
  for (let progress; (progress = document.getElementById("progress"));) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    if (document.hidden) continue;
    try {
      await poll(progress);
      failed = false;
    } catch (error) {
      if (!failed) report(/** @type {Error} */ (error));
      failed = true;
    }
  }
}

/**
 * The address keeps the choice, for a reload and for sharing.
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
  refresh().catch(report);
}

/** @param {HTMLInputElement} box */
function chooseArm(box) {
  const table = find("#table");
  /** @type {number[]} */
  const drawn = JSON.parse(String(table.dataset.drawn));
  const others = drawn.filter((arm) => arm !== Number(box.value));
  const chosen = box.checked ? [...others, Number(box.value)] : others;
  table.dataset.drawn = JSON.stringify(chosen);
  choose("arms", chosen.join());
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "arms") chooseArm(target);
  if (target instanceof HTMLSelectElement && target.id === "baseline")
    choose("baseline", target.value);
});
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.name === "from") choose("from", target.value);
});
// Resuming and renaming lead back to this page, with the same choices.
document.addEventListener("htmx:configRequest", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.path.startsWith(`${location.pathname}/`)) detail.path += location.search;
});
enliven();
follow();
