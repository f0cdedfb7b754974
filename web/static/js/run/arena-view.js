/** A simulated robot in its arena or on its grid, with its trail. */
import { setAttributes, svg } from "../dom.js";
import { t } from "../i18n.js";
import { seriesToken } from "../theme.js";
import { fixtures } from "./floor.js";
import { Rover } from "./rover.js";
import { Senses } from "./senses.js";
import { poseDuring } from "./steps.js";
/** @import { ArenaScene, GridScene, Pose, Run, Step } from "./records.js" */

/** The longer side in the drawing's own units, in which the style sheet sizes text. */
const SPAN = 100;

/**
 * A grid is an arena whose cells are 1 across.
 * @param {GridScene} grid
 * @returns {ArenaScene}
 */
function asArena({ size, wall, target }) {
  return {
    kind: "arena",
    width: size,
    depth: size,
    outline: [
      [0, 0],
      [size, 0],
      [size, size],
      [0, size],
    ],
    boxes: [],
    posts: [],
    radius: 0.4,
    goal: { wall, nearMetres: target, farMetres: target + 1 },
  };
}

/**
 * @param {Element} part
 * @param {Pose | undefined} pose without one, it is hidden
 */
function place(part, pose) {
  const { x = 0, y = 0, heading = 0 } = pose ?? {};
  setAttributes(part, {
    visibility: pose ? "visible" : "hidden",
    transform: `translate(${x} ${y}) rotate(${(heading * 180) / Math.PI})`,
  });
}

export class ArenaView {
  #trail = svg("polyline", { class: "trail" });
  #bumps = svg("path", { class: "bumps" });
  #distances = [0, 1].map((sensor) => {
    const line = svg("path", { class: "distance" });
    line.style.setProperty("--swatch", `var(--${seriesToken(sensor)})`);
    return line;
  });
  #run;
  #arena;
  #rover;
  #senses;
  /** On a grid a pose names a cell, whose centre lies this much further on. */
  #inset;

  /** @param {Run} run */
  constructor(run) {
    const { scene } = run;
    const arena = scene.kind === "grid" ? asArena(scene) : scene;
    this.#run = run;
    this.#arena = arena;
    this.#inset = scene.kind === "grid" ? 0.5 : 0;
    this.#rover = new Rover(arena.radius);
    this.#senses = new Senses(arena.goal ? { radius: arena.radius } : arena);
    const robot = [this.#senses.beams, this.#rover.drawing, this.#senses.spots];
    for (const part of robot) place(part, undefined);
    const scale = SPAN / Math.max(arena.width, arena.depth);
    const [width, height] = [arena.width * scale, arena.depth * scale];
    const margin = arena.goal ? 7 : 1;
    const moving = [this.#trail, this.#bumps, ...this.#distances, ...robot];
    this.drawing = svg(
      "svg",
      {
        viewBox: `${-margin} ${-margin} ${width + margin + 1} ${height + margin + 1}`,
        role: "img",
        "aria-label": t("The robot and its recent path, seen from above"),
      },
      svg(
        "g",
        { transform: `matrix(${scale} 0 0 ${-scale} 0 ${height})` },
        ...fixtures(arena, scene.kind === "grid"),
        svg("g", { transform: `translate(${this.#inset} ${this.#inset})` }, ...moving),
      ),
    );
    if (arena.goal) {
      this.drawing.append(
        svg("text", { x: width / 2, y: -4 }, t("Wall {0}", "A")),
        svg("text", { transform: `translate(-4 ${height / 2}) rotate(-90)` }, t("Wall {0}", "B")),
      );
    }
  }

  /**
   * @param {Step[]} steps the latest, ending with the one under way
   * @param {number} progress how far through that one, from 0 to 1
   */
  show(steps, progress) {
    const step = steps[steps.length - 1];
    const before = steps.slice(0, -1).filter((each) => each.episode === step.episode);
    const pose = poseDuring(this.#run, step, before.at(-1)?.pose, progress);
    if (!pose) return;
    const { x, y } = pose;
    const path = [...before.map((each) => each.pose ?? pose), pose];
    this.#trail.setAttribute("points", path.map((at) => `${at.x},${at.y}`).join(" "));
    this.#bumps.setAttribute("d", before.map((each) => this.#cross(each)).join(""));
    if (this.#arena.goal) {
      this.#distances[0].setAttribute("d", `M${x} ${y}V${this.#arena.depth - this.#inset}`);
      this.#distances[1].setAttribute("d", `M${x} ${y}H${-this.#inset}`);
    }
    // A step that ends against a wall touches it only near its end.
    const touching = step.contact && (progress > 0.8 || Boolean(before.at(-1)?.contact));
    this.#rover.show(touching);
    this.#senses.show(step.sensors);
    place(this.#rover.drawing, pose);
    // Steps of a fixed length are read once, as they begin, so their beams stay where that was.
    const readAt = this.#run.shape.driving?.stepSeconds ? before.at(-1)?.pose : pose;
    place(this.#senses.beams, readAt);
    place(this.#senses.spots, readAt);
  }

  /** @param {Step} step */
  #cross({ contact, pose }) {
    const arm = Math.max(this.#arena.width, this.#arena.depth) / SPAN;
    if (!contact || !pose) return "";
    return `M${pose.x - arm} ${pose.y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  }
}
