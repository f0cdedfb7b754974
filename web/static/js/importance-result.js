/** Fetches an analysis of importance into the page, or says why there is none. */
import { fetchText } from "./api.js";
import { find } from "./dom.js";

/** @param {string} message empty for none */
export function showRefusal(message) {
  Object.assign(find("#refusal"), { textContent: message, hidden: !message });
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
export async function showResult(address, options) {
  const html = await fetchText(address, { ...options, headers: { Accept: "application/json" } });
  htmx.swap(find("#result"), html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
}
