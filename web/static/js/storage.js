/** What a tab remembers from one page to the next. */

/**
 * @param {string} key
 * @param {string} value
 */
export function keep(key, value) {
  try {
    sessionStorage.setItem(key, value);
  } catch {
    // The tab's storage is full: what is older makes way for the next.
    sessionStorage.clear();
  }
}
