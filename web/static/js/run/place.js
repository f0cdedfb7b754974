/** A viewer's choices on a run's page, kept in its address so that a reload or a link has them. */

/** Safari refuses to change the address more than about three times a second. */
const PAUSE_MILLISECONDS = 400;

const choices = new URLSearchParams(location.hash.slice(1));
let pausing = false;

/** @param {string} name */
export function recall(name) {
  return choices.get(name);
}

/**
 * @param {string} name
 * @param {string | null} value null for the default
 */
export function remember(name, value) {
  if (value === null) choices.delete(name);
  else choices.set(name, value);
  write();
}

function write() {
  const hash = choices.size > 0 ? `#${choices}` : "";
  if (pausing || hash === location.hash || (!hash && !location.hash.includes("="))) return;
  history.replaceState(history.state, "", location.pathname + location.search + hash);
  pausing = true;
  setTimeout(() => {
    pausing = false;
    write();
  }, PAUSE_MILLISECONDS);
}
