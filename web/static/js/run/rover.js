/** The robot from above, facing along x with y to its left. */
import { svg } from "../dom.js";

export class Rover {
  /** @param {number} radius */
  constructor(radius) {
    const wheel = { class: "wheel", x: -0.45, width: 0.9, height: 0.3, rx: 0.12 };
    this.drawing = svg(
      "g",
      { class: "rover" },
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

  /** @param {boolean} touching */
  show(touching) {
    this.drawing.classList.toggle("touching", touching);
  }
}
