/** Figures on the page: a title, export links, a legend that switches series, and the chart. */
import "../vendor/chart/chart.umd.min.js";
import { element, setText } from "./dom.js";
import { chartData, chartOptions, describe, labelLines } from "./figure-chart.js";
import { exportLinks, pointLinks } from "./figure-export.js";
import { t } from "./i18n.js";
import { keep } from "./storage.js";
import { colour, onThemeChange, REFERENCE, swatch } from "./theme.js";

/**
 * @typedef {import("./figure-chart.js").Figure} Figure
 * @typedef {object} Options
 * @property {string} [exports] the address under which the figures can be downloaded
 * @property {(figure: Figure, x: number) => void} [onPick] called for a click on the chart
 */

const MOST_SERIES_READ_OUT = 12;
/** A canvas much taller than this is refused by phones. */
const MOST_BARS_GIVEN_ROOM = 250;
const LABEL_LINES_IN_A_BAR = 2;

Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;

/** @type {Set<() => void>} */
const waiting = new Set();

/**
 * Runs one drawing a frame, so that a page full of charts never holds up the robot's motion.
 * @param {() => void} drawing
 */
function takeTurn(drawing) {
  if (waiting.size === 0) requestAnimationFrame(nextTurn);
  waiting.add(drawing);
}

function nextTurn() {
  const [drawing] = waiting;
  waiting.delete(drawing);
  if (waiting.size > 0) requestAnimationFrame(nextTurn);
  drawing();
}

class FigureView {
  #title = element("span");
  #quantity = element("p", { class: "help" });
  #legend = element("div", { class: "legend" });
  #canvas = element("canvas", { role: "img" });
  #remark = element("p", { class: "help" });
  #lifetime = new AbortController();
  #watcher = new IntersectionObserver((entries) => {
    this.#inView = entries[entries.length - 1].isIntersecting;
    if (this.#outdated) this.#plotSoon();
  });
  #inView = false;
  #outdated = false;
  /** @type {Set<string>} */
  #hidden = new Set();
  /** @type {import("chart.js").Chart | undefined} */
  #chart;
  /** @type {Figure | undefined} */
  #figure;
  #drawnJson = "";
  #legendJson = "";
  /** @type {number | null} */
  #markedX = null;
  /** @type {HTMLElement | undefined} */
  #links;
  /** @type {string | undefined} the address under which it can be downloaded */
  exports;

  /**
   * @param {HTMLElement} host an empty figure element
   * @param {Options} [options]
   */
  constructor(host, options = {}) {
    this.host = host;
    this.exports = options.exports;
    host.classList.add("figure", "card");
    host.replaceChildren(
      element("figcaption", {}, this.#title),
      element("div", { class: "figure-key" }, this.#quantity, this.#remark, this.#legend),
      element("div", { class: "figure-plot" }, this.#canvas),
    );
    this.#canvas.addEventListener("click", (event) => {
      const x = this.#chart?.scales.x.getValueForPixel(event.offsetX);
      if (this.#figure && x !== undefined) options.onPick?.(this.#figure, x);
    });
    if (options.onPick) this.#canvas.style.cursor = "crosshair";
    onThemeChange(() => this.#plot(), this.#lifetime.signal);
    this.#watcher.observe(host);
    // Paper shows the figures that are out of view too.
    addEventListener("beforeprint", this.#plotIfOutdated, { signal: this.#lifetime.signal });
  }

  /**
   * Draws it, or updates what is drawn.
   * @param {Figure} figure
   */
  draw(figure) {
    const json = JSON.stringify([figure, this.exports]);
    if (json === this.#drawnJson) return;
    this.#drawnJson = json;
    if (this.exports && !this.#links) {
      this.#links = exportLinks(this.exports, figure.id);
      this.#title.after(this.#links);
    }
    if (!this.#figure)
      this.#hidden = new Set(JSON.parse(sessionStorage.getItem(choiceKey(figure)) ?? "[]"));
    this.#figure = figure;
    this.#pointLinks();
    const named = figure.series.filter((series) => !series.faint);
    this.host.dataset.id = figure.id;
    if (figure.style === "bars") {
      const lines = Math.max(LABEL_LINES_IN_A_BAR, ...named.map((bar) => labelLines(bar).length));
      const room = Math.min((named.length * lines) / LABEL_LINES_IN_A_BAR, MOST_BARS_GIVEN_ROOM);
      this.host.style.setProperty("--bars", String(room));
    }
    setText(this.#title, figure.title);
    setText(this.#remark, remark(figure, named));
    setText(this.#quantity, figure.style === "bars" ? "" : figure.yLabel);
    this.#canvas.setAttribute("aria-label", summary(figure, named));
    this.#fillLegend(
      figure.style === "bars" || (named.length < 2 && this.#hidden.size === 0) ? [] : named,
    );
    this.#plotSoon();
  }

  /**
   * Shows a vertical line at `x`, or none.
   * @param {number | null} x
   */
  mark(x) {
    if (x === this.#markedX) return;
    this.#markedX = x;
    this.#chart?.draw();
  }

  remove() {
    this.#lifetime.abort();
    this.#watcher.disconnect();
    this.#outdated = false;
    this.#chart?.destroy();
    this.host.remove();
  }

  /** A series that is switched off takes its single runs with it. */
  #hiddenColours() {
    const series = this.#figure?.series ?? [];
    return series
      .filter((one) => !one.faint && this.#hidden.has(one.name))
      .map((one) => one.colour);
  }

  #pointLinks() {
    if (!this.#links || !this.exports || !this.#figure) return;
    pointLinks(this.#links, this.exports, this.#figure.id, this.#hiddenColours());
  }

  /** The first drawing is at once. Updates wait until it is in view, and for a frame of their own. */
  #plotSoon() {
    this.#outdated = true;
    if (!this.#chart) this.#plot();
    else if (this.#inView) takeTurn(this.#plotIfOutdated);
  }

  #plotIfOutdated = () => {
    if (this.#outdated) this.#plot();
  };

  #plot() {
    if (!this.#figure) return;
    this.#outdated = false;
    const hidden = this.#hiddenColours();
    const series = this.#figure.series.filter((one) => !hidden.includes(one.colour));
    const data = chartData({ ...this.#figure, series });
    const options = chartOptions({ ...this.#figure, series });
    if (this.#chart) {
      Object.assign(this.#chart, { data, options }).update();
      return;
    }
    const type = this.#figure.style === "bars" ? "bar" : "line";
    const plugins = [{ id: "mark", afterDatasetsDraw: this.#drawMark.bind(this) }];
    this.#chart = new Chart(this.#canvas, { type, data, options, plugins });
  }

  /** @param {import("chart.js").Chart} chart */
  #drawMark({ ctx, chartArea, scales }) {
    if (this.#markedX === null || this.#markedX > scales.x.max + 1) return;
    const x = Math.min(Math.max(this.#markedX, scales.x.min), scales.x.max);
    ctx.fillStyle = colour("ink");
    ctx.fillRect(scales.x.getPixelForValue(x) - 0.75, chartArea.top, 1.5, chartArea.height);
  }

  /** @param {Figure["series"]} series */
  #fillLegend(series) {
    const json = JSON.stringify(series.map((one) => [one.name, one.colour]));
    if (json === this.#legendJson) return;
    this.#legendJson = json;
    this.#legend.replaceChildren(...series.map((one) => this.#switchFor(one.name, one.colour)));
  }

  /**
   * @param {string} name
   * @param {number} colourIndex
   */
  #switchFor(name, colourIndex) {
    const button = element("button", { type: "button" }, swatch(colourIndex), name);
    button.ariaPressed = String(!this.#hidden.has(name));
    button.addEventListener("click", () => {
      if (!this.#hidden.delete(name)) this.#hidden.add(name);
      button.ariaPressed = String(!this.#hidden.has(name));
      if (this.#figure) keep(choiceKey(this.#figure), JSON.stringify([...this.#hidden]));
      this.#pointLinks();
      this.#plot();
    });
    return button;
  }
}

/**
 * Where the tab keeps the series that are switched off, through a reload or a resumed study.
 * @param {Figure} figure
 */
function choiceKey(figure) {
  const compared = new URLSearchParams(location.search).getAll("run");
  return `hidden ${location.pathname} ${compared} ${figure.id}`;
}

/**
 * @param {Figure} figure
 * @param {Figure["series"]} series
 */
function remark(figure, series) {
  if (series.every((one) => one.points.every((point) => point.y === null))) {
    return t("Nothing to show yet.");
  }
  const hollow = figure.style !== "stacked" && series.some((one) => one.partialEnd);
  const random = series.some((one) => one.colour === REFERENCE);
  const thin = figure.series.some((one) => one.faint);
  return [
    thin ? t("Thin lines are single runs, and may leave the picture.") : "",
    random ? t("A robot has learned when it does clearly better than random play.") : "",
    hollow ? t("A hollow point is unfinished.") : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * What a screen reader says in place of the picture.
 * @param {Figure} figure
 * @param {Figure["series"]} series
 */
function summary(figure, series) {
  const trends = series.slice(0, MOST_SERIES_READ_OUT).flatMap(({ name, points }) => {
    const known = points.filter((point) => point.y !== null);
    if (known.length < 2) return known.map((point) => `${name}: ${describe(point)}.`);
    const [first, last] = [known[0], known[known.length - 1]];
    return t("{0} goes from {1} to {2}.", name, describe(first), describe(last));
  });
  return [`${figure.title}.`, ...trends].join(" ");
}

/** Keeps a container's figures equal to the latest list, matched by id. */
export class FigureSet {
  /** @type {Map<string, FigureView>} */
  views = new Map();
  #container;
  #options;

  /**
   * @param {HTMLElement} container
   * @param {Options} [options]
   */
  constructor(container, options) {
    this.#container = container;
    this.#options = options;
  }

  /** @param {Figure[]} figures */
  draw(figures) {
    for (const [id, view] of this.views) {
      if (figures.some((figure) => figure.id === id)) continue;
      view.remove();
      this.views.delete(id);
    }
    for (const { id } of figures) {
      if (this.views.has(id)) continue;
      const host = this.#container.appendChild(element("figure"));
      this.views.set(id, new FigureView(host, this.#options));
    }
    for (const figure of figures) this.views.get(figure.id)?.draw(figure);
  }
}

/** @type {Set<FigureView>} */
const embedded = new Set();

/**
 * Draws the figures that templates have put in the page, and frees those swapped out of it. A
 * figure that is already drawn is updated, and keeps its viewer's choices.
 */
export function drawEmbedded() {
  for (const view of embedded) {
    if (view.host.isConnected) continue;
    view.remove();
    embedded.delete(view);
  }
  for (const host of document.querySelectorAll("figure")) {
    const { figure, exports } = host.dataset;
    if (!figure) continue;
    delete host.dataset.figure;
    const view = [...embedded].find((each) => each.host === host) ?? new FigureView(host);
    view.exports = exports;
    view.draw(JSON.parse(figure));
    embedded.add(view);
  }
}
