/** The upload form: offers a table's columns, sends the file, and shows what came back. */
import { fetchText } from "./api.js";
import { element, find } from "./dom.js";
import { t } from "./i18n.js";
import { showRefusal, showResult } from "./importance-result.js";

/** Enough of a file to hold its header. */
const HEAD_BYTES = 1 << 20;

/** @type {HTMLFormElement} */
const form = find("#table-form");
/** @type {HTMLInputElement} */
const picker = find("#table-file");
/** @type {HTMLInputElement} */
const reward = find("#reward");
/** @type {HTMLSelectElement} */
const encoding = find("#encoding");
/** @type {HTMLButtonElement} */
const button = find("#measure");
const result = find("#result");
/** @type {File | undefined} */
let lastFile;

/** @param {{ names: string[], sensors: string[] }} columns */
function offer({ names, sensors }) {
  find("#column-names").replaceChildren(...names.map((value) => element("option", { value })));
  find("#ignored").replaceChildren(
    ...sensors.map((value) =>
      element(
        "label",
        { class: "check" },
        element("input", { type: "checkbox", name: "ignore", value }),
        value,
      ),
    ),
  );
  find("#leave-out").hidden = names.length === 0;
}

/**
 * A name that was there before the file was read stays only if this file has it too.
 * @param {string[]} names
 * @param {string} before
 */
function chooseReward(names, before) {
  if (reward.value !== "") return;
  const usual = names.find((name) => /^\/?(reward|報酬)$/i.test(name));
  reward.value = names.find((name) => name.toLowerCase() === before.toLowerCase()) ?? usual ?? "";
}

async function readColumns() {
  const file = picker.files?.[0];
  showRefusal("");
  result.replaceChildren();
  offer({ names: [], sensors: [] });
  if (!file) return;
  const before = reward.value;
  // A name typed for this file, or before the first, is the person's own.
  if (lastFile && file !== lastFile) reward.value = "";
  lastFile = file;
  const query = new URLSearchParams({ encoding: encoding.value });
  const reply = await fetchText(`/api/importance/columns?${query}`, {
    method: "POST",
    body: file.slice(0, HEAD_BYTES),
  }).catch((error) => {
    if (file === lastFile) throw error;
  });
  if (!reply || file !== lastFile) return;
  const columns = JSON.parse(reply);
  offer(columns);
  chooseReward(columns.names, before);
}

/** @param {File} file */
async function measure(file) {
  const largest = Number(form.dataset.largestBytes);
  if (file.size > largest) {
    throw new Error(
      t("The file is over {0} MB. The command roverlab importance takes any size.", largest >> 20),
    );
  }
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) query.append(name, String(value));
  await showResult(`/importance?${query}`, { method: "POST", body: file });
  result.focus();
}

for (const control of [picker, encoding]) {
  control.addEventListener("change", () =>
    readColumns().catch((error) => showRefusal(error.message)),
  );
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const file = picker.files?.[0];
  if (!file) return;
  showRefusal("");
  result.replaceChildren();
  button.disabled = true;
  find("#progress").textContent = t("Reading {0}…", file.name);
  await measure(file).catch((error) => showRefusal(error.message));
  button.disabled = false;
  find("#progress").textContent = "";
});
