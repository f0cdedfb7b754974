/** The list of studies: importing a zip. */
import { fetchText, report, toast } from "./api.js";
import { find } from "./dom.js";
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

document.querySelector("#import")?.addEventListener("click", () => find("#import-file").click());
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
  importZip(target.files[0])
    .catch(report)
    .finally(() => (target.value = ""));
});
