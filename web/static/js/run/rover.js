/** The robot from above, facing along x with y to its left, with its beams. */
import { svg } from "../dom.js";
/** @import { ArenaScene } from "./records.js" */

const BEAM_HALF_ANGLE = 0.13;

export class Rover {
  #beams;

  /**
   * @param {number} radius
   * @param {ArenaScene["beams"]} beams
   */
  constructor(radius, beams = []) {
    this.#beams = beams.map(({ sensor, angle, range }) => {
      const reach = radius + range;
      const edge = (/** @type {number} */ at) => `${reach * Math.cos(at)},${reach * Math.sin(at)}`;
      const points = `0,0 ${edge(angle - BEAM_HALF_ANGLE)} ${edge(angle + BEAM_HALF_ANGLE)}`;
      return { sensor, shape: svg("polygon", { class: "beam", points }) };
    });
    const wheel = { class: "wheel", x: -0.45, width: 0.9, height: 0.3, rx: 0.12 };
    this.drawing = svg(
      "g",
      { class: "rover" },
      ...this.#beams.map((beam) => beam.shape),
      svg(
        "g",
        { transform: `scale(${radius})` },
        svg("circle", { class: "hull", r: 1 }),
        svg("rect", { ...wheel, y: 0.72 }),
        svg("rect", { ...wheel, y: -1.02 }),
        svg("path", { class: "nose", d: "M.05 .36 .5 0 .05-.36" }),
      ),
    );
  }

  /**
   * @param {(sensor: string) => boolean} sees
   * @param {boolean} touching
   */
  show(sees, touching) {
    this.drawing.classList.toggle("touching", touching);
    for (const { sensor, shape } of this.#beams) shape.classList.toggle("sees", sees(sensor));
  }
}
