/** The replay controls: one clock, in robot time, for one run or for several. */
import { report } from "../api.js";
import { find, setText } from "../dom.js";
import { number, stopwatch, t } from "../i18n.js";
import { recall, remember } from "./place.js";
/** @import { Replay } from "./replay.js" */

/** A tab that was hidden, or a slow network, must not make the replay leap. */
const LONGEST_FRAME_SECONDS = 0.25;

export class Transport {
  /** @type {HTMLInputElement} */
  #position = find("#position");
  /** @type {HTMLSelectElement} */
  #pace = find("#pace");
  /** @type {HTMLInputElement} */
  #step = find("#step");
  #play = find("#play");
  #playing = false;
  #drawing = false;
  #replays;
  #longest;
  #seconds;

  /** @param {Replay[]} replays at least one, each showing its run's end */
  constructor(replays) {
    this.#replays = replays;
    this.#longest = replays.reduce((a, b) => (b.tape.seconds > a.tape.seconds ? b : a));
    this.#seconds = this.#end;
    this.#position.max = String(this.#end);
    this.#position.addEventListener("input", () => this.#seek(this.#position.valueAsNumber));
    this.#play.addEventListener("click", () => this.#setPlaying(!this.#playing));
    find("#step-back").addEventListener("click", () =>
      this.#jump(this.#longest, this.#longest.n - 1),
    );
    find("#step-forward").addEventListener("click", () =>
      this.#jump(this.#longest, this.#longest.n + 1),
    );
    for (const replay of replays) replay.panel.onPick = (n) => this.#jump(replay, n);
    this.#step.addEventListener("focus", () => this.#setPlaying(false));
    this.#step.addEventListener("change", () => this.#goToTyped(this.#step.value));
    this.#pace.value =
      [...this.#pace.options].find(({ value }) => value === recall("pace"))?.value ?? "1";
    this.#pace.addEventListener("change", () => remember("pace", this.#pace.value));
    const kept = recall("step");
    this.#showClock();
    if (kept) this.#goToTyped(kept);
    find("#transport").hidden = false;
  }

  get #end() {
    return this.#longest.tape.seconds;
  }

  /**
   * @param {Replay} replay
   * @param {number} n
   */
  #jump(replay, n) {
    this.#setPlaying(false);
    replay.tape.step(n).then((step) => this.#seek(step.t), report);
  }

  /** @param {string} typed as people type numbers: "1,200", or in full-width digits */
  #goToTyped(typed) {
    const digits = typed.normalize("NFKC").replace(/[\s,]/g, "");
    if (/^\d+$/.test(digits)) this.#jump(this.#longest, Number(digits));
    else this.#showClock();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    setText(this.#play, playing ? t("Pause replay") : t("Replay"));
    if (playing) this.#seek(this.#seconds < this.#end ? this.#seconds : 0);
  }

  /** @param {number} seconds */
  #seek(seconds) {
    this.#seconds = seconds;
    if (this.#drawing) return;
    this.#drawing = true;
    this.#draw()
      .catch((error) => {
        this.#setPlaying(false);
        report(error);
      })
      .finally(() => (this.#drawing = false));
  }

  /** Goes on until what is shown has caught up with the clock, skipping what it was too slow for. */
  async #draw() {
    let shown;
    let frameAt = performance.now();
    while (shown !== this.#seconds || this.#playing) {
      const seconds = (shown = this.#seconds);
      await Promise.all(this.#replays.map((replay) => replay.show(seconds)));
      if (seconds === this.#seconds) this.#showClock();
      const now = await new Promise(requestAnimationFrame);
      if (this.#playing) this.#advance(Math.max(0, now - frameAt) / 1000);
      frameAt = now;
    }
  }

  /** @param {number} realSeconds */
  #advance(realSeconds) {
    const passed = Math.min(realSeconds, LONGEST_FRAME_SECONDS) * Number(this.#pace.value);
    this.#seconds = Math.min(this.#end, this.#seconds + passed);
    if (this.#seconds === this.#end) this.#setPlaying(false);
  }

  #showClock() {
    const time = stopwatch(this.#seconds);
    const text = t("{0} · step {1}", time, number(this.#longest.n));
    this.#position.valueAsNumber = this.#seconds;
    this.#position.ariaValueText = text;
    this.#step.value = String(this.#longest.n);
    setText(find("#clock"), time);
    remember("step", this.#seconds < this.#end ? this.#step.value : null);
  }
}
