/** The style sheet's colours, for drawing on a canvas. */

const PALETTE_SIZE = 8;
/** The colour of a level to read other lines against, such as random play. */
export const REFERENCE = -1;
const dark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<string, string>} */
const known = new Map();
dark.addEventListener("change", () => known.clear());

/** @param {string} token a custom property without its dashes, such as "ink" */
export function colour(token) {
  const value =
    known.get(token) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);
  known.set(token, value);
  return value;
}

/** @param {number} index */
export function seriesToken(index) {
  return index === REFERENCE ? "muted" : `series-${index % PALETTE_SIZE}`;
}

/**
 * Dashes tell series apart once the colours have all been used.
 * @param {number} index
 */
export function seriesDash(index) {
  if (index === REFERENCE) return [2, 4];
  return [[], [7, 3], [2, 3]][Math.floor(index / PALETTE_SIZE) % 3];
}

/**
 * @param {string} token
 * @param {number} opacity from 0 to 1
 */
export function translucent(token, opacity) {
  const hex = colour(token).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  const alpha = Math.round(opacity * 255).toString(16);
  return hex + alpha.padStart(2, "0");
}

/** @param {number} index */
export function swatch(index) {
  const made = document.createElement("span");
  made.className = "swatch";
  made.style.setProperty("--swatch", `var(--${seriesToken(index)})`);
  return made;
}

/**
 * @param {() => void} redraw
 * @param {AbortSignal} [signal] ends the subscription
 */
export function onThemeChange(redraw, signal) {
  dark.addEventListener("change", redraw, { signal });
}
