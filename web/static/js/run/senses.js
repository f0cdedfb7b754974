/** A robot's sensors and what they read, in its own frame: x ahead, y to its left. */
import { setAttributes, svg } from "../dom.js";
/** @import { ArenaScene } from "./records.js" */

const BEAM_HALF_ANGLE = 0.13;

export class Senses {
  /** To be drawn under the robot. */
  beams = svg("g");
  /** To be drawn over it. */
  spots = svg("g");
  /** @type {{sensor: string, show: (reading: number) => void}[]} */
  #shown = [];

  /** @param {Pick<ArenaScene, "radius" | "beams" | "spots">} scene */
  constructor({ radius, beams = [], spots = [] }) {
    for (const { sensor, kind, angle, range } of beams) {
      const turned = svg("g", { transform: `rotate(${(angle * 180) / Math.PI})` });
      const show = kind === "distance" ? ray(turned, radius, range) : cone(turned, radius + range);
      this.beams.append(turned);
      this.#shown.push({ sensor, show });
    }
    for (const { sensor, ahead, left } of spots) {
      const spot = svg("circle", { class: "eye", cx: ahead, cy: left, r: radius / 10 });
      this.spots.append(spot);
      this.#shown.push({ sensor, show: (reading) => spot.classList.toggle("sees", reading > 0) });
    }
  }

  /** @param {Record<string, number | null>} readings a distance in the drawing's own units */
  show(readings) {
    for (const { sensor, show } of this.#shown) show(readings[sensor] ?? 0);
  }
}

/**
 * A line as long as the reading, which ends in a dot if it has met something.
 * @param {Element} into
 * @param {number} radius
 * @param {number} range
 */
function ray(into, radius, range) {
  const line = svg("path", { class: "range" });
  const end = svg("circle", { class: "echo", r: radius / 6 });
  into.append(line, end);
  return (/** @type {number} */ reading) => {
    const length = Math.min(reading, range);
    line.setAttribute("d", `M${radius} 0h${length}`);
    setAttributes(end, { cx: radius + length, opacity: reading < 0.97 * range ? 1 : 0 });
  };
}

/**
 * @param {Element} into
 * @param {number} reach
 */
function cone(into, reach) {
  const [x, y] = [reach * Math.cos(BEAM_HALF_ANGLE), reach * Math.sin(BEAM_HALF_ANGLE)];
  const shape = into.appendChild(
    svg("polygon", { class: "beam", points: `0,0 ${x},${y} ${x},${-y}` }),
  );
  return (/** @type {number} */ reading) => void shape.classList.toggle("sees", reading > 0);
}
