/** A real robot has no known position, so it stays in the middle with its senses and motion. */
import { setText, svg } from "../dom.js";
import { t } from "../i18n.js";
import { Rover } from "./rover.js";
import { levelOf } from "./steps.js";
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

/** @type {Record<string, string>} */
const BY_MOTORS = { "1 1": "forward", "-1 -1": "back", "-1 1": "left", "1 -1": "right" };

export class OnboardView {
  #motion = svg("path", { class: "motion" });
  #caption = svg("text", { y: 41 });
  #showingPresent = false;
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
    if (this.#showingPresent) return;
    const step = steps[steps.length - 1];
    this.#draw(step.performed ?? step.action, (sensor) => levelOf(step, sensor) > 0, step.contact);
  }

  /**
   * A real step is published only once it is over, so a live page shows the robot's own status.
   * @param {import("../robot/status.js").Status | null} status null to go back to showing steps
   */
  showPresent(status) {
    this.#showingPresent = status !== null;
    if (!status) return;
    const { leftMotor, rightMotor, sensors } = status;
    this.#draw(
      BY_MOTORS[`${leftMotor} ${rightMotor}`] ?? "",
      (place) => sensors.some(({ at, obstacle }) => obstacle && at === place),
      sensors.some(({ contact }) => contact),
    );
  }

  /**
   * @param {string} action
   * @param {(sensor: string) => boolean} sees
   * @param {boolean} touching
   */
  #draw(action, sees, touching) {
    this.#rover.show(sees, touching);
    this.#motion.setAttribute("d", ARROWS[action] ?? "");
    setText(this.#caption, touching ? t("Contact") : (this.#words.actions[action] ?? ""));
  }
}
