/** A real robot has no known position, so it stays in the middle with its senses and motion. */
import { setText, svg } from "../dom.js";
import { t } from "../i18n.js";
import { Rover } from "./rover.js";
import { Senses } from "./senses.js";
import { wheelsOf } from "./steps.js";
/** @import { Run, Step, Wheels, Words } from "./records.js" */

const RADIUS = 14;
const BEAM_LENGTH = 26;

/** @type {Record<string, string>} */
const ARROWS = {
  forward: "M0-19v-14m-4 4 4-4 4 4",
  back: "M0 19v14m-4-4 4 4 4-4",
  left: "M-17-14a22 22 0 0 0 0 28m-5.5-1 5.5 1-1-5.5",
  right: "M17-14a22 22 0 0 1 0 28m5.5-1-5.5 1 1-5.5",
};

/** @param {Wheels} wheels */
function motionOf({ left, right }) {
  if (left === right) return left === 0 ? "" : left > 0 ? "forward" : "back";
  return right > left ? "left" : "right";
}

export class OnboardView {
  #motion = svg("path", { class: "motion" });
  #caption = svg("text", { y: 41 });
  #showingPresent = false;
  #rover = new Rover(RADIUS);
  #run;
  #senses;
  #scale;
  #words;

  /**
   * @param {Run} run
   * @param {Words} words
   */
  constructor(run, words) {
    const scene = run.scene.kind === "arena" && !run.scene.goal ? run.scene : null;
    const { beams = [], spots = [], radius = 1 } = scene ?? {};
    const distances = beams.filter(({ kind }) => kind === "distance");
    this.#run = run;
    this.#words = words;
    this.#scale = BEAM_LENGTH / Math.max(...distances.map(({ range }) => range), 1e-9);
    this.#senses = new Senses({
      radius: RADIUS,
      beams: beams.map((beam) => ({
        ...beam,
        range: beam.kind === "distance" ? beam.range * this.#scale : BEAM_LENGTH,
      })),
      spots: spots.map(({ sensor, ahead, left }) => ({
        sensor,
        ahead: (ahead * RADIUS) / radius,
        left: (left * RADIUS) / radius,
      })),
    });
    const robot = [this.#senses.beams, this.#rover.drawing, this.#senses.spots];
    this.drawing = svg(
      "svg",
      { viewBox: "-50 -44 100 90", role: "img", "aria-label": t("The robot's sensors and motion") },
      svg("g", { transform: "scale(1 -1) rotate(90)" }, ...robot),
      this.#motion,
      this.#caption,
    );
  }

  /** @param {Step[]} steps the latest, ending with the one to show */
  show(steps) {
    if (this.#showingPresent) return;
    const step = steps[steps.length - 1];
    const action = step.performed ?? step.action;
    const wheels = wheelsOf(this.#run, step);
    const readings = Object.entries(step.sensors).map(([name, raw]) => [
      name,
      Number(raw) * this.#scale,
    ]);
    this.#draw(
      wheels ? motionOf(wheels) : action,
      action,
      Object.fromEntries(readings),
      step.contact,
    );
  }

  /**
   * A real step is published only once it is over. Where the learner decides how long that takes, a
   * live page shows the robot's own status.
   * @param {import("../robot/status.js").Status | null} status null to go back to showing steps
   */
  showPresent(status) {
    this.#showingPresent = status !== null && !this.#run.shape.driving?.stepSeconds;
    if (!status || !this.#showingPresent) return;
    const { leftMotor, rightMotor, sensors } = status;
    const motion = motionOf({ left: leftMotor, right: rightMotor });
    const seeing = sensors.filter(({ obstacle }) => obstacle).map(({ at }) => [at, 1]);
    this.#draw(
      motion,
      motion,
      Object.fromEntries(seeing),
      sensors.some(({ contact }) => contact),
    );
  }

  /**
   * @param {string} motion
   * @param {string} action
   * @param {Record<string, number>} readings
   * @param {boolean} touching
   */
  #draw(motion, action, readings, touching) {
    this.#rover.show(touching);
    this.#senses.show(readings);
    this.#motion.setAttribute("d", ARROWS[motion] ?? "");
    setText(this.#caption, touching ? t("Contact") : (this.#words.actions[action] ?? ""));
  }
}
