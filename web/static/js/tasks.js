/** The list of tasks: the presets' pictures, opening a file, and deleting. */
import { report, request } from "./api.js";
import { find } from "./dom.js";
import { handOver } from "./form/drafts.js";
import { textOf } from "./form/files.js";
import { t } from "./i18n.js";
import { drawPictures } from "./task/pictures.js";

/** @param {File} file */
async function edit(file) {
  handOver(
    "/tasks/edit",
    String(new URLSearchParams({ ":file": await textOf(file), speed: "60" })),
  );
  location.assign("/tasks/edit");
}

document.querySelector("#open-task")?.addEventListener("click", () => find("#task-file").click());
document.querySelector("#task-file")?.addEventListener("change", ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  if (input.files?.length) edit(input.files[0]).catch(report);
  input.value = "";
});
for (const button of document.querySelectorAll("button")) {
  const { deletes, name = "" } = button.dataset;
  if (!deletes) continue;
  button.addEventListener("click", () => {
    if (!confirm(t("Delete “{0}” for the whole lab? Its runs and studies stay.", name))) return;
    request("DELETE", `/api/tasks/${deletes}`).then(() => location.reload(), report);
  });
}
drawPictures();
