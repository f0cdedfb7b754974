/** What stands still in an arena, drawn in metres with y upwards. */
import { svg } from "../dom.js";
/** @import { ArenaScene } from "./records.js" */

/** @param {ArenaScene} arena */
function tape({ line, lineWidth = 0 }) {
  return line
    ? [svg("polygon", { class: "tape", points: line.join(" "), "stroke-width": lineWidth })]
    : [];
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

/**
 * A picture of the whole arena.
 * @param {ArenaScene} arena
 * @param {string} label
 * @param {...Node} shapes
 */
export function upright({ width, depth }, label, ...shapes) {
  const margin = Math.max(width, depth) / 45;
  const viewBox = `${-margin} ${-margin} ${width + 2 * margin} ${depth + 2 * margin}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": label },
    svg("g", { transform: `matrix(1 0 0 -1 0 ${depth})` }, ...shapes),
  );
}
