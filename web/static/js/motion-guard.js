/**
 * A click acts on what the person saw, and never sets the robot moving by accident. This guards
 * buttons marked data-moves-robot or data-single-click, and the drive pad.
 * This module imports nothing, so that it is in place before htmx can send anything.
 */
const GUARDED = "[data-moves-robot], [data-single-click]";
/** About as long as it takes to notice a change and hold back a click. */
const NOTICE_MILLISECONDS = 700;
const SAME_SPOT_PIXELS = 8;

/** @type {Map<string, number>} when each action that took another's place may be clicked */
const readyAt = new Map();
let pointer = { x: -1, y: -1 };
let lastPress = { x: -1, y: -1, at: -Infinity, onPad: false };

/** @param {Event} event @param {string} selector */
function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Element} control */
function actionOf(control) {
  return control.getAttribute("hx-post") ?? control.getAttribute("href") ?? control.textContent;
}

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * Call this before redrawing, and what it returns afterwards. A button that has come under the
 * pointer, or into another control's place, then ignores clicks for a moment.
 * @param {Element} region
 */
export function guardRedraw(region) {
  const before = [...document.querySelectorAll("button, a")].map((control) => ({
    action: actionOf(control),
    box: control.getBoundingClientRect(),
  }));
  return () => {
    const now = performance.now();
    const spot = new DOMRect(pointer.x, pointer.y, 1, 1);
    readyAt.forEach((at, action) => at <= now && readyAt.delete(action));
    for (const button of region.querySelectorAll(GUARDED)) {
      const action = actionOf(button);
      const box = button.getBoundingClientRect();
      const there = before.filter((old) => overlap(old.box, box));
      const displaces = there.some((old) => old.action !== action);
      if (displaces || (there.length === 0 && overlap(spot, box))) {
        readyAt.set(action, now + NOTICE_MILLISECONDS);
      }
      const wait = (readyAt.get(action) ?? now) - now;
      if (wait > 0) {
        button.setAttribute("aria-disabled", "true");
        setTimeout(() => button.removeAttribute("aria-disabled"), wait);
      }
    }
  };
}

document.addEventListener("pointermove", (event) => (pointer = event), { passive: true });

// The pad drives on the press itself, so the second half of a double click elsewhere ends here.
document.addEventListener(
  "pointerdown",
  (event) => {
    const onPad = closest(event, "[data-drive]") !== null;
    const repeats =
      event.timeStamp - lastPress.at < NOTICE_MILLISECONDS &&
      Math.hypot(event.x - lastPress.x, event.y - lastPress.y) < SAME_SPOT_PIXELS;
    if (onPad && repeats && !lastPress.onPad) return swallow(event);
    lastPress = { x: event.x, y: event.y, at: event.timeStamp, onPad };
    pointer = event;
  },
  { capture: true },
);

document.addEventListener(
  "click",
  (event) => {
    const button = closest(event, GUARDED);
    if (!button) return;
    if (event.detail > 1 || button.ariaDisabled === "true") return swallow(event);
    // Enter or Space, which Enter in any field of the button's form also makes, is confirmed by typing.
    if (event.detail > 0 || !button.matches("[data-moves-robot]")) return;
    const answer = prompt(document.body.dataset.motionQuestion);
    if (answer?.normalize("NFKC").trim().toLowerCase() !== "go") swallow(event);
  },
  { capture: true },
);
