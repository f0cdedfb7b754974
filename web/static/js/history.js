/** The history: the actions on ticked runs, and a search that survives going back. */
import { find } from "./dom.js";
import { t } from "./i18n.js";

/** @type {HTMLButtonElement} */
const sideBySide = find("#side-by-side");
/** @type {HTMLInputElement} */
const search = find("input[name=q]");

function showSelection() {
  const count = document.querySelectorAll("input[name=run]:checked").length;
  find("#selected").hidden = count === 0;
  find("#selected-count").textContent = t("{0} selected", count);
  sideBySide.disabled = count !== 2;
}

for (const event of ["change", "htmx:afterSwap", "pageshow"])
  addEventListener(event, showSelection);
showSelection();

search.addEventListener("input", () =>
  history.replaceState(null, "", `?${new URLSearchParams({ q: search.value })}`),
);
