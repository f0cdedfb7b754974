/**
 * The editor's arena. What can be dragged is drawn from the form's own fields, and dragging writes
 * to those fields, so the picture and the numbers cannot disagree.
 */
import { svg } from "../dom.js";
import { t } from "../i18n.js";
import { fixtures, upright } from "../run/floor.js";
import { robotAtStart } from "./pictures.js";
/** @import { Picture } from "./pictures.js" */

/** @typedef {(by: {x: number, y: number}) => void} Move by so much since the drag began */

const USUAL_TAPE_METRES = 0.02;

/** One obstacle's or corner's row of fields. */
class Row {
  /** @param {HTMLElement} row */
  constructor(row) {
    this.row = row;
    this.x = numberIn(this.#field("x"));
    this.y = numberIn(this.#field("y"));
    this.radius = numberIn(this.#field("radius"));
    this.width = numberIn(this.#field("width"));
    this.depth = numberIn(this.#field("depth"));
  }

  /** @param {string} key */
  #field(key) {
    return /** @type {HTMLInputElement | null} */ (
      this.row.querySelector(`[data-key=${key}] input`)
    );
  }

  /** @param {Record<string, number>} values */
  write(values) {
    for (const [key, value] of Object.entries(values)) {
      const field = this.#field(key);
      if (field) field.value = String(Number(value.toFixed(4)));
    }
  }
}

/** @param {HTMLInputElement | null} field */
function numberIn(field) {
  return Number(field?.value.normalize("NFKC").trim() || NaN);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

export class ArenaEditor {
  /** @type {WeakMap<EventTarget, () => Move | undefined>} what a press on each shape begins */
  #presses = new WeakMap();
  /** @type {Picture | undefined} */
  #picture;
  /** @type {{move: Move, from: DOMPoint, toMetres: DOMMatrix} | undefined} */
  #drag;
  /** @type {Set<Row>} */
  #moved = new Set();
  #shapes = svg("g");
  #frame = 0;
  #form;
  #host;

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} host
   */
  constructor(form, host) {
    this.#form = form;
    this.#host = host;
    host.addEventListener("pointerdown", (event) => this.#onPress(event));
    host.addEventListener("pointermove", (event) => this.#onMove(event));
    host.addEventListener("lostpointercapture", () => (this.#drag = undefined));
    // A finger on a shape drags it; anywhere else it scrolls the page.
    host.addEventListener(
      "touchstart",
      (event) => event.target && this.#presses.has(event.target) && event.preventDefault(),
      { passive: false },
    );
    for (const event of ["input", "focusin"]) form.addEventListener(event, () => this.#drawSoon());
  }

  /** @param {Picture} picture */
  show(picture) {
    const { floor } = picture;
    const label = t("The arena from above, with the robot at its start");
    this.#picture = picture;
    this.#drawShapes();
    this.#host.replaceChildren(
      upright(floor, label, ...fixtures(floor, false), this.#shapes, robotAtStart(picture)),
    );
  }

  #drawSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#drawShapes());
  }

  /** @param {string} list */
  #rows(list) {
    const rows = /** @type {NodeListOf<HTMLElement>} */ (
      this.#form.querySelectorAll(`#field-task-arena-${list} .item`)
    );
    return Array.from(rows, (row) => new Row(row));
  }

  get #size() {
    const { width = 1, depth = 1 } = this.#picture?.floor ?? {};
    const longer = Math.max(width, depth);
    return { width, depth, handle: longer / 60, grid: 10 ** Math.floor(Math.log10(longer / 100)) };
  }

  #drawShapes() {
    const [tape, walls] = [this.#rows("line"), this.#rows("outline")];
    const shapes = [
      ...this.#tape(tape),
      ...this.#rows("obstacles").flatMap((row) => this.#obstacle(row)),
      ...this.#corners("line", tape),
      ...this.#corners("outline", walls),
    ];
    this.#shapes.replaceChildren(...shapes);
  }

  /** @param {Row} row */
  #obstacle(row) {
    const { x, y, radius, width, depth } = row;
    const { handle, grid } = this.#size;
    const round = radius > 0;
    if (Number.isNaN(x + y) || !(round || (width > 0 && depth > 0))) return [];
    const [across, up] = round ? [radius, 0] : [width / 2, depth / 2];
    const body = round
      ? svg("circle", { class: "obstacle", cx: x, cy: y, r: radius })
      : svg("rect", { class: "obstacle", x: x - across, y: y - up, width, height: depth });
    const corner = { x: x + across - 0.7 * handle, y: y + up - 0.7 * handle };
    const grip = svg("rect", {
      class: "handle resize",
      ...corner,
      width: 1.4 * handle,
      height: 1.4 * handle,
    });
    const grown = (/** @type {number} */ size) => Math.max(grid, Math.round(size / grid) * grid);
    /** @type {Move} */
    const resize = (by) =>
      this.#write(
        row,
        round
          ? { radius: grown(radius + by.x) }
          : { width: grown(width + 2 * by.x), depth: grown(depth + 2 * by.y) },
      );
    this.#presses.set(grip, () => resize);
    return [this.#movable(body, [row]), grip];
  }

  /** @param {Row[]} corners */
  #tape(corners) {
    const points = corners
      .filter(({ x, y }) => !Number.isNaN(x + y))
      .map(({ x, y }) => [x, y])
      .join(" ");
    const typed = numberIn(this.#form.querySelector("#field-task-arena-lineWidth"));
    const width = typed > 0 ? typed : USUAL_TAPE_METRES;
    const reach = Math.max(width, 2.5 * this.#size.handle);
    if (!points) return [];
    return [
      svg("polygon", { class: "tape", points, "stroke-width": width }),
      this.#movable(
        svg("polygon", { class: "tape reach", points, "stroke-width": reach }),
        corners,
      ),
    ];
  }

  /**
   * @param {string} list
   * @param {Row[]} corners
   */
  #corners(list, corners) {
    const { handle } = this.#size;
    return corners.flatMap((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      if (Number.isNaN(corner.x + corner.y)) return [];
      const grip = svg("circle", { class: "handle", cx: corner.x, cy: corner.y, r: 0.8 * handle });
      const shapes = [this.#movable(grip, [corner], list === "outline")];
      if (Math.hypot(next.x - corner.x, next.y - corner.y) > 4 * handle) {
        const middle = { cx: (corner.x + next.x) / 2, cy: (corner.y + next.y) / 2 };
        const dot = svg("circle", { class: "handle adds", ...middle, r: 0.45 * handle });
        const detail = { name: ":edit", value: `${list} ${index}` };
        this.#presses.set(
          dot,
          () => void this.#form.dispatchEvent(new CustomEvent("edit", { detail })),
        );
        shapes.push(dot);
      }
      return shapes;
    });
  }

  /**
   * @param {SVGElement} shape
   * @param {Row[]} rows all move together, and stay inside the arena
   * @param {boolean} [outwards] whether they may go past its top and right, and so enlarge it
   */
  #movable(shape, rows, outwards = false) {
    const { width, depth, grid } = this.#size;
    /** @type {(axis: "x" | "y", by: number, side: number) => number} */
    const allowed = (axis, by, side) => {
      const places = rows.map((row) => row[axis]);
      const snapped = Math.round((places[0] + by) / grid) * grid - places[0];
      return clamp(
        snapped,
        -Math.min(...places),
        (outwards ? 1.5 : 1) * side - Math.max(...places),
      );
    };
    /** @type {Move} */
    const move = (by) => {
      const [x, y] = [allowed("x", by.x, width), allowed("y", by.y, depth)];
      if (Number.isNaN(x + y)) return;
      for (const row of rows) this.#write(row, { x: row.x + x, y: row.y + y });
    };
    this.#presses.set(shape, () => move);
    shape.classList.add("movable");
    shape.classList.toggle(
      "chosen",
      rows.length === 1 && rows[0].row.contains(document.activeElement),
    );
    return shape;
  }

  /**
   * @param {Row} row
   * @param {Record<string, number>} values
   */
  #write(row, values) {
    row.write(values);
    this.#moved.add(row);
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const move =
      event.button === 0 && event.target ? this.#presses.get(event.target)?.() : undefined;
    const toMetres = /** @type {SVGGElement} */ (this.#shapes).getScreenCTM()?.inverse();
    if (!move || !toMetres) return;
    event.preventDefault();
    // The shapes are drawn anew as they move, so the pointer is held by what stays.
    this.#host.setPointerCapture(event.pointerId);
    this.#drag = { move, toMetres, from: new DOMPoint(event.x, event.y).matrixTransform(toMetres) };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (!this.#drag) return;
    const { move, from, toMetres } = this.#drag;
    const to = new DOMPoint(event.x, event.y).matrixTransform(toMetres);
    move({ x: to.x - from.x, y: to.y - from.y });
    for (const { row } of this.#moved) {
      for (const field of row.querySelectorAll("[data-key] input")) {
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }
    this.#moved.clear();
  }
}
