/** The upload form: offers a table's columns, sends the file, and shows what came back. */
import { fetchText } from "./api.js";
import { element, find } from "./dom.js";
import { t } from "./i18n.js";

/** Enough of a file to hold its header. */
const HEAD_BYTES = 1 << 17;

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

/**
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {Blob} body
 */
function upload(path, query, body) {
  const headers = { Accept: "application/json" };
  return fetchText(`${path}?${query}`, { method: "POST", headers, body });
}

/** @param {string} message empty for none */
function showRefusal(message) {
  Object.assign(find("#refusal"), { textContent: message, hidden: !message });
}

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
  reward.value ||= names.find((name) => /^(reward|報酬)$/i.test(name)) ?? "";
}

async function readColumns() {
  const file = picker.files?.[0];
  showRefusal("");
  result.replaceChildren();
  offer({ names: [], sensors: [] });
  if (!file) return;
  const query = new URLSearchParams({ encoding: encoding.value });
  const reply = await upload("/api/importance/columns", query, file.slice(0, HEAD_BYTES));
  if (file === picker.files?.[0]) offer(JSON.parse(reply));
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
  htmx.swap(result, await upload("/importance", query, file), {
    swapStyle: "innerHTML",
    swapDelay: 0,
    settleDelay: 0,
  });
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
