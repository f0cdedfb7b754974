/** Sentences and numbers in the page's language. */

const language = document.documentElement.lang;

/**
 * The page loads it ahead of the modules. Awaiting it here would leave pages blank in Safari, which
 * runs a module too early if two others import it while it waits (WebKit bug 242740).
 */
const catalogue = globalThis.translations ?? {};

/**
 * Pass `words` as one literal: that is how the translation check finds it.
 * @param {string} words English, with {0}, {1}, … for the values
 * @param {...(string | number)} values
 */
export function t(words, ...values) {
  const sentence = Object.hasOwn(catalogue, words) ? catalogue[words] : words;
  return sentence.replace(/\{(\d)}/g, (slot, index) => String(values[index] ?? slot));
}

/** @type {Intl.NumberFormat[]} */
const formats = [];

/**
 * A dash stands for a value that is not known.
 * @param {number | null | undefined} value
 * @param {number} [decimals]
 */
export function number(value, decimals = 0) {
  if (value == null) return "–";
  formats[decimals] ??= new Intl.NumberFormat(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: "negative",
  });
  return formats[decimals].format(value).replace("-", "−");
}

const roughly = new Intl.NumberFormat(language, {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: "morePrecision",
  signDisplay: "negative",
});

/**
 * For values of any size: three digits, or all those before the point.
 * @param {number | null | undefined} value
 */
export function brief(value) {
  return value == null ? "–" : roughly.format(value).replace("-", "−");
}

/**
 * As a stopwatch shows it: 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function stopwatch(seconds) {
  const whole = Math.floor(seconds + 1e-6);
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${lead}:${two(whole % 60)}`;
}

/**
 * In the viewer's own time zone.
 * @param {string} instant
 */
export function localTime(instant) {
  return new Date(instant).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
