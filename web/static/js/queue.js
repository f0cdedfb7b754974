/** Keeps the queue's panel current, and calls for a person when the queue needs one. */
import { find } from "./dom.js";
import { t } from "./i18n.js";
import { guardRedraw } from "./motion-guard.js";
import { LiveSocket } from "./socket.js";

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

const line = find("#queue-line");
const call = `(!) ${t("The robot needs you")} · `;
/** @type {{version: number, needsSomeone: boolean} | undefined} */
let latest;

function redraw() {
  line.dispatchEvent(new Event("queue-changed"));
}

/** Browsers keep a page silent until someone has clicked or typed in it; the title still calls. */
function chime() {
  if (!navigator.userActivation.hasBeenActive) return;
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: 0.15 });
  const tone = new OscillatorNode(audio);
  CHIME_HERTZ.forEach((hertz, note) => tone.frequency.setValueAtTime(hertz, note * NOTE_SECONDS));
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(CHIME_HERTZ.length * NOTE_SECONDS);
}

// A socket, not a timer: browsers slow the timers of a tab that is not in front.
new LiveSocket(
  "/queue/live",
  (news) => {
    if (news.version !== latest?.version) redraw();
    if (news.needsSomeone && latest?.needsSomeone === false) chime();
    document.title = (news.needsSomeone ? call : "") + document.title.replace(call, "");
    latest = news;
  },
  (stale) => line.classList.toggle("muted", stale),
);

line.addEventListener("htmx:afterRequest", (event) => {
  if (event.target !== line) redraw();
});

let redrawn = () => {};
line.addEventListener("htmx:beforeSwap", (event) => {
  if (event.target === line) redrawn = guardRedraw(line);
});
line.addEventListener("htmx:afterSwap", (event) => {
  if (event.target === line) redrawn();
});
