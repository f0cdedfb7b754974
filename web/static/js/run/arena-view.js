/** A simulated robot in its arena or on its grid, with its trail. */
import { setAttributes, svg } from "../dom.js";
import { t } from "../i18n.js";
import { seriesToken } from "../theme.js";
import { Rover } from "./rover.js";
import { levelOf, poseDuring } from "./steps.js";
/** @import { ArenaScene, GridScene, Run, Step } from "./records.js" */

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

/** @param {ArenaScene} arena */
function goalBand({ goal, width, depth }) {
  if (!goal) return [];
  const near = Math.max(0, goal.nearMetres);
  const across = Math.min(goal.farMetres, goal.wall === "A" ? depth : width) - near;
  const band =
    goal.wall === "A"
      ? { x: 0, y: depth - near - across, width, height: across }
      : { x: near, y: 0, width: across, height: depth };
  return [svg("rect", { class: "goal", ...band })];
}

/** @param {ArenaScene} arena */
function tape({ line, lineWidth }) {
  if (!line?.length || !lineWidth) return [];
  return [svg("polygon", { class: "line", points: line.join(" "), "stroke-width": lineWidth })];
}

/**
 * @param {ArenaScene} arena
 * @param {boolean} ruled
 */
export function fixtures(arena, ruled) {
  const { width, depth } = arena;
  const points = arena.outline.join(" ");
  const rulings = Array.from(
    { length: ruled ? width : 0 },
    (_, i) => `M${i} 0V${depth}M0 ${i}H${width}`,
  );
  return [
    svg("polygon", { class: "floor", points }),
    svg("path", { class: "ruling", d: rulings.join("") }),
    ...goalBand(arena),
    ...tape(arena),
    svg("polygon", { class: "wall", points }),
    ...arena.posts.map(({ x, y, radius }) =>
      svg("circle", { class: "obstacle", cx: x, cy: y, r: radius }),
    ),
    ...arena.boxes.map((box) =>
      svg("rect", {
        class: "obstacle",
        x: box.x - box.width / 2,
        y: box.y - box.depth / 2,
        width: box.width,
        height: box.depth,
      }),
    ),
  ];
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
  /** On a grid a pose names a cell, whose centre lies this much further on. */
  #inset;

  /** @param {Run} run */
  constructor(run) {
    const { scene } = run;
    const arena = scene.kind === "grid" ? asArena(scene) : scene;
    this.#run = run;
    this.#arena = arena;
    this.#inset = scene.kind === "grid" ? 0.5 : 0;
    this.#rover = new Rover(arena.radius, arena.goal ? [] : arena.beams);
    this.#rover.drawing.setAttribute("visibility", "hidden");
    const scale = SPAN / Math.max(arena.width, arena.depth);
    const [width, height] = [arena.width * scale, arena.depth * scale];
    const margin = arena.goal ? 7 : 1;
    const moving = [this.#trail, this.#bumps, ...this.#distances, this.#rover.drawing];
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
    const { x, y, heading } = pose;
    const path = [...before.map((each) => each.pose ?? pose), pose];
    this.#trail.setAttribute("points", path.map((at) => `${at.x},${at.y}`).join(" "));
    this.#bumps.setAttribute("d", before.map((each) => this.#cross(each)).join(""));
    if (this.#arena.goal) {
      this.#distances[0].setAttribute("d", `M${x} ${y}V${this.#arena.depth - this.#inset}`);
      this.#distances[1].setAttribute("d", `M${x} ${y}H${-this.#inset}`);
    }
    // A step that ends against a wall touches it only near its end.
    const touching = step.contact && (progress > 0.8 || Boolean(before.at(-1)?.contact));
    this.#rover.show((sensor) => levelOf(step, sensor) > 0, touching);
    setAttributes(this.#rover.drawing, {
      visibility: "visible",
      transform: `translate(${x} ${y}) rotate(${(heading * 180) / Math.PI})`,
    });
  }

  /** @param {Step} step */
  #cross({ contact, pose }) {
    const arm = Math.max(this.#arena.width, this.#arena.depth) / SPAN;
    if (!contact || !pose) return "";
    return `M${pose.x - arm} ${pose.y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  }
}
