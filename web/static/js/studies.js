/** The study pages' own parts: importing a zip, and heat map downloads. */
import { fetchText, report, toast } from "./api.js";
import { find } from "./dom.js";
import { exportLinks } from "./figure-export.js";
import { t } from "./i18n.js";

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

function enliven() {
  for (const slot of document.querySelectorAll("[data-export-links]")) {
    const id = slot.closest("figure")?.dataset.id ?? "";
    slot.replaceWith(exportLinks(slot.getAttribute("data-export-links") ?? "", id));
  }
}

document.querySelector("#import")?.addEventListener("click", () => find("#import-file").click());
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  importZip(target.files[0])
    .catch(report)
    .finally(() => (target.value = ""));
});
document.addEventListener("htmx:load", enliven);
enliven();
