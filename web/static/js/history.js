/** The history: filters that are kept in the address, and ticks that outlast them. */
import { element, find } from "./dom.js";
import { t } from "./i18n.js";

/** @type {HTMLFormElement} */
const filters = find("#filters");
/** @type {Set<string>} */
const ticked = new Set(history.state?.ticked);

function boxes() {
  return /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(".pick input")]);
}

function showTicks() {
  const shown = new Set(boxes().map((box) => box.value));
  for (const box of boxes()) box.checked = ticked.has(box.value);
  const elsewhere = [...ticked].filter((id) => !shown.has(id));
  find("#ticked").replaceChildren(
    ...elsewhere.map((value) => element("input", { type: "hidden", name: "run", value })),
  );
  find("#selected").hidden = ticked.size === 0;
  find("#selected-count").textContent =
    elsewhere.length > 0
      ? t("{0} selected, {1} of them not in this list", ticked.size, elsewhere.length)
      : t("{0} selected", ticked.size);
  find("#side-by-side").toggleAttribute("disabled", ticked.size !== 2);
}

function keepPlace() {
  const set = [...new FormData(filters)].filter(([, value]) => String(value).trim());
  const query = new URLSearchParams(/** @type {string[][]} */ (set));
  history.replaceState(
    { ticked: [...ticked] },
    "",
    query.size > 0 ? `?${query}` : location.pathname,
  );
}

find("#results").addEventListener("change", ({ target }) => {
  const { checked, value } = /** @type {HTMLInputElement} */ (target);
  if (checked) ticked.add(value);
  else ticked.delete(value);
  showTicks();
  keepPlace();
});
find("#untick").addEventListener("click", () => {
  ticked.clear();
  showTicks();
  keepPlace();
});
filters.addEventListener("htmx:beforeRequest", keepPlace);
for (const event of ["htmx:afterSwap", "pageshow"]) addEventListener(event, showTicks);
showTicks();
