/** Files that go into a form, and come out of one. */
import { element } from "../dom.js";
import { t } from "../i18n.js";

/** Encoded for posting, a larger one would pass the server's limit on a form. */
const LARGEST_BYTES = 1 << 18;

/** @param {File} file */
export async function textOf(file) {
  if (file.size > LARGEST_BYTES) throw new Error(t("{0} is too large to open.", file.name));
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(t("{0} is not UTF-8 text. Save it as UTF-8, and open it again.", file.name), {
      cause,
    });
  }
}

/** @param {Response} reply an attachment */
export async function saveReply(reply) {
  const name = String(reply.headers.get("Content-Disposition")).split("UTF-8''")[1];
  const href = URL.createObjectURL(await reply.blob());
  element("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
