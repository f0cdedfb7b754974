/** Pictures of a custom task: its arena, its robot with each sensor, and what each action does. */
import { setAttributes, svg } from "../dom.js";
import { t } from "../i18n.js";
import { fixtures, upright } from "../run/floor.js";
import { Rover } from "../run/rover.js";
import { Senses } from "../run/senses.js";
import { seriesToken } from "../theme.js";
/** @import { ArenaScene, Pose } from "../run/records.js" */

/**
 * @typedef {object} Picture
 * @property {ArenaScene} scene
 * @property {ArenaScene} floor
 * @property {Pose} pose
 * @property {Record<string, number>} readings
 * @property {{name: string, left: number, right: number}[]} actions
 */

/** More names than these would cover each other. */
const MOST_NAMED = 16;

/** @param {Picture} picture */
export function robotAtStart({ scene, pose, readings }) {
  const rover = new Rover(scene.radius);
  const senses = new Senses(scene);
  senses.show(readings);
  const transform = `translate(${pose.x} ${pose.y}) rotate(${(pose.heading * 180) / Math.PI})`;
  return svg("g", { transform }, senses.beams, rover.drawing, senses.spots);
}

/** Fills every element that has a picture's data and holds nothing else. */
export function drawPictures() {
  for (const host of document.querySelectorAll(".picture[data-picture]")) {
    /** @type {Picture | null} */
    const picture = JSON.parse(String(host.getAttribute("data-picture")));
    if (!picture) continue;
    const label = t("The arena from above, with the robot at its start");
    const { scene } = picture;
    host.replaceChildren(upright(scene, label, ...fixtures(scene, false), robotAtStart(picture)));
  }
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 */
function nameAt(text, x, y) {
  const anchor = Math.abs(x) < 3 ? "middle" : x > 0 ? "start" : "end";
  const short = text.length > 12 ? `${text.slice(0, 11)}…` : text;
  return svg("text", { x, y, "text-anchor": anchor }, short);
}

/**
 * The robot faces up. Ranges are drawn in proportion to each other, not to the robot.
 * @param {Picture} picture
 */
export function robotCloseUp({ scene }) {
  const { beams = [], spots = [] } = scene;
  const farthest = Math.max(
    scene.radius,
    ...spots.map(({ ahead, left }) => Math.hypot(ahead, left)),
  );
  const scale = (beams.length > 0 ? 13 : 30) / farthest;
  const radius = scene.radius * scale;
  const longest = Math.max(...beams.map(({ range }) => range));
  const shown = {
    radius,
    beams: beams.map((beam) => ({ ...beam, range: 6 + (22 * beam.range) / longest })),
    spots: spots.map((spot) => ({ ...spot, ahead: spot.ahead * scale, left: spot.left * scale })),
  };
  const senses = new Senses(shown);
  senses.show(Object.fromEntries(shown.beams.map(({ sensor, range }) => [sensor, range])));
  const names = shown.beams.map(({ sensor, angle, range }) => {
    const reach = radius + range + 5;
    return nameAt(sensor, -reach * Math.sin(angle), -reach * Math.cos(angle));
  });
  // Line sensors lie close together, so their names stand apart in a row, each with a pointer.
  const row = shown.spots.toSorted((a, b) => b.left - a.left);
  const pointers = row.flatMap(({ sensor, ahead, left }, place) => {
    const x = (place - (row.length - 1) / 2) * Math.min(26, 130 / row.length);
    const y = beams.length > 0 ? 44 : -44;
    const name = nameAt(sensor, x, y);
    setAttributes(name, { "text-anchor": "middle" });
    return [svg("path", { class: "pointer", d: `M${-left} ${-ahead}L${x} ${0.9 * y}` }), name];
  });
  const transform = "scale(1 -1) rotate(90)";
  return svg(
    "svg",
    {
      viewBox: "-75 -50 150 100",
      role: "img",
      "aria-label": t("The robot and its sensors, from above"),
    },
    svg("g", { transform }, senses.beams, new Rover(radius).drawing, senses.spots),
    ...(beams.length <= MOST_NAMED ? names : []),
    ...(spots.length <= MOST_NAMED / 2 ? pointers : []),
  );
}

/**
 * The way that each action takes the robot if it is repeated for a while.
 * @param {Picture} picture
 */
export function actionPaths({ actions }) {
  const fastest = Math.max(0.01, ...actions.map(({ left, right }) => Math.abs(left + right) / 2));
  const [radius, length, fullTurn] = [9, 42 / fastest, 2.6 / Math.max(0.6, fastest)];
  const paths = actions.flatMap(({ name, left, right }, index) => {
    const ahead = (length * (left + right)) / 2;
    const turn = (fullTurn * (right - left)) / 2;
    const spins = Math.abs(ahead) < radius;
    const points = Array.from({ length: 17 }, (_, i) => {
      const angle = (turn * i) / 16;
      if (spins)
        return [-1.5 * radius * Math.sin(1.5 * angle), -1.5 * radius * Math.cos(1.5 * angle)];
      if (turn === 0) return [0, (-ahead * i) / 16];
      return [(ahead / turn) * (Math.cos(angle) - 1), (-ahead / turn) * Math.sin(angle)];
    });
    const [x, y] = spins && turn === 0 ? [0, 1.5 * radius] : points[16];
    const mark = svg(
      "g",
      { class: "course" },
      svg("polyline", { points: spins && turn === 0 ? "" : points.join(" ") }),
      svg("circle", { cx: x, cy: y, r: 1.6 }),
    );
    mark.style.setProperty("--swatch", `var(--${seriesToken(index)})`);
    const away = 1 + 5 / (Math.hypot(x, y) || 1);
    return actions.length <= MOST_NAMED ? [mark, nameAt(name, x * away, y * away)] : [mark];
  });
  const backs = actions.some(({ left, right }) => left + right < 0);
  return svg(
    "svg",
    {
      viewBox: `-75 -52 150 ${backs ? 104 : 76}`,
      role: "img",
      "aria-label": t("Where each action takes the robot"),
    },
    ...paths,
    svg("g", { transform: "rotate(-90)" }, new Rover(radius).drawing),
  );
}
