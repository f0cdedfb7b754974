/** What every page does: htmx's errors, local times and server-made figures. */
import { causeOf, toast, unreachable } from "./api.js";
import { localTime } from "./i18n.js";

/** @param {Element} content */
async function enliven(content) {
  for (const time of content.querySelectorAll("time")) time.textContent = localTime(time.dateTime);
  /** @type {HTMLElement | null} */
  const mistake =
    content.querySelector("[aria-invalid=true]") ?? content.querySelector("[data-refusal]");
  mistake?.focus();
  if (content.matches("[data-figure], :has([data-figure])")) {
    (await import("./figure.js")).drawEmbedded();
  }
}

/**
 * @param {string} name
 * @param {(detail: any) => void} listener
 */
function onHtmx(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) =>
    listener(/** @type {CustomEvent} */ (event).detail),
  );
}

/** @type {Element | undefined} what asked to go to the page that is now loading */
let leaving;

// A double click must not start a second run while the first one's page loads.
onHtmx("beforeOnLoad", ({ elt, xhr }) => {
  if (xhr.getResponseHeader("HX-Redirect")) leaving = elt;
});
document.addEventListener("htmx:beforeRequest", (event) => {
  if (event.target === leaving) event.preventDefault();
});
addEventListener("pageshow", () => (leaving = undefined));

onHtmx("load", ({ elt }) => enliven(elt));
onHtmx("sendError", () => toast(unreachable()));
onHtmx("beforeSwap", (swap) => {
  if (!swap.isError) return;
  swap.isError = false;
  // A refused form comes back as itself, with the cause beside the field.
  swap.shouldSwap = swap.xhr.getResponseHeader("Content-Type")?.startsWith("text/html");
  if (!swap.shouldSwap) toast(causeOf(swap.xhr.status, swap.xhr.responseText));
});
enliven(document.body);
// On a phone the sections may not all fit.
const section = /** @type {HTMLElement | null} */ (
  document.querySelector(".masthead [aria-current]")
);
section?.parentElement?.scrollTo(section.offsetLeft - innerWidth / 2, 0);
