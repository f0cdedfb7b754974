/** The study pages' own parts: importing a zip, opening a plan file, and heat map downloads. */
import { fetchText, report, toast } from "./api.js";
import { find } from "./dom.js";
import { exportLinks } from "./figure-export.js";
import { t } from "./i18n.js";

const LARGEST_PLAN_BYTES = 1 << 20;

/** @param {File} file */
async function importZip(file) {
  toast(t("Importing {0}…", file.name), "info");
  const text = await fetchText("/api/studies/import?brief", {
    method: "POST",
    headers: { "Content-Type": "application/zip" },
    body: file,
  });
  location.assign(`/studies/${JSON.parse(text).id}`);
}

/** @param {File} file */
async function openPlan(file) {
  if (file.size > LARGEST_PLAN_BYTES) throw new Error(t("{0} is too large for a plan.", file.name));
  const editor = /** @type {HTMLTextAreaElement} */ (find("#plan-text"));
  editor.value = await file.text();
  editor.dispatchEvent(new Event("input", { bubbles: true }));
}

function enliven() {
  for (const slot of document.querySelectorAll("[data-export-links]")) {
    const id = slot.closest("figure")?.dataset.id ?? "";
    slot.replaceWith(exportLinks(slot.getAttribute("data-export-links") ?? "", id));
  }
  // A phone's number pad has nothing to separate a list with.
  for (const input of document.querySelectorAll(".listable [inputmode]")) {
    input.removeAttribute("inputmode");
  }
}

document.querySelector("#import")?.addEventListener("click", () => find("#import-file").click());
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  (target.id === "import-file" ? importZip : openPlan)(target.files[0])
    .catch(report)
    .finally(() => (target.value = ""));
});
document.addEventListener("htmx:load", enliven);
enliven();
