/** The simulated robot as a camera above it would show it: what it does, not what it is told. */
import { find, setAttributes, setText, svg } from "../dom.js";
import { number, t } from "../i18n.js";
import { fixtures } from "../run/floor.js";
import { Rover } from "../run/rover.js";

/** @import { Rehearsal, Spot, Wheel } from "./status.js" */

const MARGIN_METRES = 0.02;
const LEAST_METRES = 0.005;

/** @param {Wheel} wheel */
function describe({ speed, metres }) {
  const way = speed || (Math.abs(metres) < LEAST_METRES ? 0 : metres);
  if (way === 0) return t("Still");
  if (speed !== 0) return way > 0 ? t("Forwards") : t("Backwards");
  return way > 0 ? t("Went forwards") : t("Went backwards");
}

/**
 * In the robot's own frame: x ahead, y to its left.
 * @param {Spot} spot
 * @param {number} radius
 */
function drawSensor({ type, angle, ahead, left, metres, triggered, covered }, radius) {
  const on = triggered ? "on" : "";
  const parts = [];
  if (type === "line") {
    parts.push(svg("circle", { class: `spot ${on}`, cx: ahead, cy: left, r: radius / 14 }));
  } else if (type === "bumper") {
    const [x, y] = [0.85 * radius, 0.72 * radius];
    const d = `M${x} ${-y}A${1.1 * radius} ${1.1 * radius} 0 0 1 ${x} ${y}`;
    parts.push(svg("path", { class: `bar ${on}`, d }));
  } else {
    const kind = type === "infrared" ? "light" : "ray";
    parts.push(svg("path", { class: `${kind} ${on}`, d: `M${radius} 0h${metres}` }));
  }
  if (covered) {
    const cx = type === "line" ? ahead : 1.5 * radius;
    parts.push(svg("circle", { class: "hand", cx, cy: left, r: radius / 2 }));
  }
  return svg("g", { transform: `rotate(${angle})` }, ...parts);
}

export class Overhead {
  #root;
  #sceneShown = "";
  #sensors = svg("g");
  #robot = svg("g");
  #tape = svg("path", { class: "measure" });

  /** @param {Element} root */
  constructor(root) {
    this.#root = root;
  }

  /** @param {Rehearsal} view */
  show(view) {
    const { scene, pose, from } = view;
    this.#showScene(scene);
    const degrees = (pose.heading * 180) / Math.PI;
    setAttributes(this.#robot, { transform: `translate(${pose.x} ${pose.y}) rotate(${degrees})` });
    setAttributes(this.#tape, { d: `M${from.x} ${from.y}L${pose.x} ${pose.y}` });
    this.#sensors.replaceChildren(...view.sensors.map((spot) => drawSensor(spot, scene.radius)));
    this.#root.querySelectorAll(".close-up g").forEach((drawing, i) => {
      const { speed } = i === 0 ? view.leftWheel : view.rightWheel;
      drawing.classList.toggle("forwards", speed > 0);
      drawing.classList.toggle("backwards", speed < 0);
      setText(find("text", drawing), ["↓", "", "↑"][Math.sign(speed) + 1]);
    });
    const turn = Math.round(view.degrees);
    const readouts = {
      left: describe(view.leftWheel),
      right: describe(view.rightWheel),
      metres: `${number(view.metres, 2)} m`,
      degrees: turn === 0 ? "0°" : turn > 0 ? t("{0}° left", turn) : t("{0}° right", -turn),
      wall: `${number(view.wallMetres, 2)} m`,
    };
    for (const [name, text] of Object.entries(readouts)) {
      setText(find(`[data-shows=${name}]`, this.#root), text);
    }
  }

  /** @param {Rehearsal["scene"]} scene */
  #showScene(scene) {
    const key = JSON.stringify(scene);
    if (key === this.#sceneShown) return;
    this.#sceneShown = key;
    this.#robot.replaceChildren(new Rover(scene.radius).drawing, this.#sensors);
    const arena = find(".arena", this.#root);
    const [width, depth] = [scene.width, scene.depth].map((side) => side + 2 * MARGIN_METRES);
    setAttributes(arena, { viewBox: `${-MARGIN_METRES} ${-MARGIN_METRES} ${width} ${depth}` });
    const upright = { transform: `matrix(1 0 0 -1 0 ${scene.depth})` };
    arena.replaceChildren(svg("g", upright, ...fixtures(scene, false), this.#tape, this.#robot));
  }
}
