/** Calls to the lab's HTTP API, and telling the person when one fails. */
import { element, find } from "./dom.js";
import { t } from "./i18n.js";

const TOAST_MILLISECONDS = 10_000;

/**
 * @param {string} message
 * @param {"error" | "warn" | "good" | "info"} [tone]
 */
export function toast(message, tone = "error") {
  const notice = element("p", { class: `notice ${tone}` }, message);
  find("#toasts").replaceChildren(notice);
  setTimeout(() => notice.remove(), TOAST_MILLISECONDS);
}

export function unreachable() {
  return t("The lab cannot be reached. Check the network, then try again.");
}

/**
 * @param {number} status
 * @param {string} body
 * @returns {string}
 */
export function causeOf(status, body) {
  const detail = body.startsWith("{") && JSON.parse(body).detail;
  return detail || t("The lab answered with error {0}.", status);
}

/**
 * Gives the reply's text, or throws an Error whose message is fit to show.
 * @param {string} path
 * @param {RequestInit} options
 */
export async function fetchText(path, options) {
  const reply = await fetch(path, options).catch((cause) => {
    throw new Error(unreachable(), { cause });
  });
  const text = await reply.text();
  if (!reply.ok) throw new Error(causeOf(reply.status, text));
  return text;
}

/**
 * The same with JSON both ways.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const text = await fetchText(path, {
    method,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  return text ? JSON.parse(text) : null;
}

/**
 * For `request(…).catch(report)`.
 * @param {Error} error
 */
export function report(error) {
  toast(error.message);
}
