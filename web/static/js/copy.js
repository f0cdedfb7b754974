/** Copies a snippet. Where the browser has no clipboard to offer, it is left selected. */
import { t } from "./i18n.js";

for (const button of document.querySelectorAll("button[data-copy]")) {
  const snippet = document.getElementById(button.getAttribute("data-copy") ?? "");
  if (!snippet) continue;
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(snippet);
    navigator.clipboard?.writeText(snippet.textContent ?? "").then(
      () => {
        button.textContent = t("Copied");
        setTimeout(() => (button.textContent = t("Copy")), 2000);
      },
      () => {},
    );
  });
}
