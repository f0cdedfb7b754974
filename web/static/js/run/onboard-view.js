/** A real robot has no known position, so it stays in the middle with its senses and motion. */
import { setText, svg } from "../dom.js";
import { t } from "../i18n.js";
import { Rover } from "./rover.js";
/** @import { Run, Step, Words } from "./records.js" */

const RADIUS = 14;
const BEAM_LENGTH = 26;

/** @type {Record<string, string>} */
const ARROWS = {
  forward: "M0-19v-14m-4 4 4-4 4 4",
  back: "M0 19v14m-4-4 4 4 4-4",
  left: "M-17-14a22 22 0 0 0 0 28m-5.5-1 5.5 1-1-5.5",
  right: "M17-14a22 22 0 0 1 0 28m5.5-1-5.5 1 1-5.5",
};

export class OnboardView {
  #motion = svg("path", { class: "motion" });
  #caption = svg("text", { y: 41 });
  #rover;
  #words;

  /**
   * @param {Run} run
   * @param {Words} words
   */
  constructor({ scene }, words) {
    const beams = scene.kind === "arena" && !scene.goal ? scene.beams : [];
    this.#words = words;
    this.#rover = new Rover(
      RADIUS,
      beams?.map((beam) => ({ ...beam, range: BEAM_LENGTH })),
    );
    this.#rover.drawing.setAttribute("transform", "scale(1 -1) rotate(90)");
    this.drawing = svg(
      "svg",
      { viewBox: "-50 -44 100 90", role: "img", "aria-label": t("The robot's sensors and motion") },
      this.#rover.drawing,
      this.#motion,
      this.#caption,
    );
  }

  /** @param {Step[]} steps the latest, ending with the one to show */
  show(steps) {
    const step = steps[steps.length - 1];
    const action = step.performed ?? step.action;
    this.#rover.show(step, step.contact);
    this.#motion.setAttribute("d", ARROWS[action] ?? "");
    setText(this.#caption, step.contact ? t("Contact") : this.#words.actions[action]);
  }
}
