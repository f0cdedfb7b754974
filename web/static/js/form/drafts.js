/**
 * What a form held, kept for its place in the tab's history, so that it outlasts Back and a reload.
 * A browser's own restoring would put the values into fields drawn for other choices.
 */
import { keep } from "../storage.js";

const PREFIX = "draft ";
const HANDED_OVER = "handed over";

/** @type {number} */
const visit = history.state?.visit ?? Math.random();
history.replaceState({ ...history.state, visit }, "");

/**
 * @param {string} name of the form
 * @param {string} fields URL-encoded
 */
export function keepDraft(name, fields) {
  keep(PREFIX + name + visit, fields);
}

/**
 * Gives the fields to the form of the page at that path, which is about to be opened.
 * @param {string} path
 * @param {string} fields URL-encoded
 */
export function handOver(path, fields) {
  keep(HANDED_OVER + path, fields);
}

/** @param {string} name of the form */
export function draftOf(name) {
  const handed = sessionStorage.getItem(HANDED_OVER + location.pathname);
  sessionStorage.removeItem(HANDED_OVER + location.pathname);
  return handed ?? sessionStorage.getItem(PREFIX + name + visit);
}
