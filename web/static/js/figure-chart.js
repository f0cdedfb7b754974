/** Turns the server's figure model into Chart.js data and options. */
import { brief, t } from "./i18n.js";
import { colour, REFERENCE, seriesDash, seriesToken, translucent } from "./theme.js";

/**
 * @typedef {{x: number, y: number | null, low?: number | null, high?: number | null}} Point
 * @typedef {{name: string, colour: number, faint: boolean, partialEnd: boolean, points: Point[]}} Series
 * @typedef {object} Figure
 * @property {string} id
 * @property {"lines" | "steps" | "stacked" | "scatter" | "bars"} style
 * @property {string} title
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {Series[]} series
 * @property {[number, number]} [covering] values that its y axis must reach, to match another's
 */

const MOST_POINTS_MARKED = 40;
/** Up to 20 characters, ending at a space if it can: a phone has room for no more. */
const LABEL_LINE = /\S.{0,19}(?=\s|$)|\S{20}/gu;
/** How far single runs may stretch the axis at either end, as a share of the lines' own span. */
const ROOM_FOR_SINGLE_RUNS = 0.5;
const MARKS = ["circle", "rect", "triangle", "rectRot"];

/** @param {Point} point */
export function describe(point) {
  return point.low == null || point.high == null
    ? brief(point.y)
    : t("{0} ({1} to {2})", brief(point.y), brief(point.low), brief(point.high));
}

/**
 * @param {Figure} figure
 * @param {Series} series
 */
function line(figure, series) {
  const token = seriesToken(series.colour);
  const { points } = series;
  const common = {
    label: series.name,
    data: points,
    stepped: figure.style === "steps" && "before",
  };
  if (series.faint) {
    const borderColor = translucent(token, faintOpacity(figure));
    const pointRadius = points.length === 1 ? 2 : 0;
    return { ...common, borderColor, borderWidth: 1, pointRadius, order: 1, silent: true, clip: 0 };
  }
  if (figure.style === "scatter" && series.colour === 0) {
    const backgroundColor = translucent(token, 0.45);
    return { ...common, backgroundColor, showLine: false, pointBorderWidth: 0, order: 1 };
  }
  const partialAt = series.partialEnd ? points.length - 1 : -1;
  if (figure.style === "stacked") {
    const backgroundColor = translucent(token, 0.85);
    const edge = { borderColor: colour("surface"), borderWidth: 1 };
    const pointRadius = points.length === 1 ? 4 : 0;
    return { ...common, ...edge, partialAt, backgroundColor, fill: "stack", pointRadius };
  }
  const covers = coversAnother(figure, series);
  const marked =
    figure.style === "lines" && series.colour !== REFERENCE && points.length <= MOST_POINTS_MARKED;
  const alone = (/** @type {number} */ i) => points[i - 1]?.y == null && points[i + 1]?.y == null;
  return {
    ...common,
    partialAt,
    borderColor: colour(token),
    backgroundColor: colour(token),
    borderWidth: 1.75,
    borderDash: covers ? [5, 5] : seriesDash(series.colour),
    order: covers ? -1 : 0,
    pointStyle: MARKS[series.colour % MARKS.length],
    pointBorderColor: colour(token),
    pointRadius: points.map((_, i) => (i === partialAt || alone(i) ? 3.5 : marked ? 2 : 0)),
    pointBackgroundColor: points.map((_, i) => colour(i === partialAt ? "surface" : token)),
    segment: series.partialEnd && {
      borderDash: (/** @type {{p1DataIndex: number}} */ { p1DataIndex }) =>
        p1DataIndex === partialAt ? [3, 3] : undefined,
    },
  };
}

/**
 * The more there is of the single runs, the paler they are, or they would drown the lines.
 * @param {Figure} figure
 */
function faintOpacity({ series }) {
  const points = series.reduce((sum, one) => sum + (one.faint ? one.points.length : 0), 0);
  return Math.min(0.3, 8 / Math.sqrt(points));
}

/**
 * Equal lines, such as two sensors' state counts, would hide each other unless one is dashed.
 * @param {Figure} figure
 * @param {Series} series
 */
function coversAnother(figure, series) {
  return figure.series
    .slice(0, figure.series.indexOf(series))
    .some(
      (other) =>
        !other.faint &&
        other.points.length === series.points.length &&
        series.points.every(({ y }, i) => y === other.points[i]?.y),
    );
}

/** @param {Series} series */
function band(series) {
  if (series.points.every((point) => point.low == null)) return [];
  const edge = (/** @type {"low" | "high"} */ side) => ({
    label: series.name,
    data: series.points.map((point) => ({ x: point.x, y: point[side] ?? null })),
    backgroundColor: translucent(seriesToken(series.colour), 0.16),
    borderWidth: 0,
    pointRadius: 0,
    pointHoverRadius: 0,
    order: 2,
    silent: true,
  });
  return [edge("low"), { ...edge("high"), fill: "-1" }];
}

/** @param {Series} bar */
export function labelLines(bar) {
  return bar.name.match(LABEL_LINE) ?? [];
}

/** @param {Series[]} series */
function bars(series) {
  const points = series.map((one) => one.points[0] ?? { y: null });
  const common = { grouped: false, maxBarThickness: 22 };
  return {
    labels: series.map(labelLines),
    datasets: [
      {
        ...common,
        data: points.map((point) => (point.low == null ? null : [point.low, point.high])),
        backgroundColor: colour("ink"),
        maxBarThickness: 2,
        silent: true,
      },
      {
        ...common,
        data: points.map((point) => point.y),
        described: points,
        backgroundColor: series.map((one) => colour(seriesToken(one.colour))),
        borderRadius: 3,
      },
    ],
  };
}

/**
 * @param {Figure} figure
 * @returns {any} Chart.js's types cannot express datasets with fields of our own
 */
export function chartData(figure) {
  if (figure.style === "bars") return bars(figure.series);
  return { datasets: figure.series.flatMap((series) => [line(figure, series), ...band(series)]) };
}

/**
 * Ends the axis short of a run that sticks on a wall, which would flatten the lines.
 * @param {Figure} figure
 */
function withoutOutliers({ series }) {
  if (!series.some((one) => one.faint)) return {};
  const [lines, runs] = [false, true].map((faint) =>
    series
      .filter((one) => one.faint === faint)
      .flatMap((one) => one.points.flatMap(({ y, low, high }) => [y, low, high]))
      .filter((value) => value != null),
  );
  if (lines.length === 0) return {};
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const room = ROOM_FOR_SINGLE_RUNS * (high - low || Math.max(1, Math.abs(high)));
  return {
    /** @param {import("chart.js").Scale} scale */
    afterDataLimits(scale) {
      scale.min = Math.max(Math.min(low, ...runs), low - room);
      scale.max = Math.min(Math.max(high, ...runs), high + room);
      if (scale.min === scale.max) Object.assign(scale, { min: low - room, max: high + room });
    },
  };
}

/**
 * @param {string} label
 * @param {number[]} values those that it must show
 */
function axis(label, values) {
  return {
    type: "linear",
    title: { display: label !== "", text: label, color: colour("muted"), padding: 2 },
    grid: { color: colour("line"), tickLength: 5 },
    border: { display: false },
    ticks: {
      color: colour("muted"),
      maxTicksLimit: 8,
      maxRotation: 0,
      precision: values.every(Number.isInteger) ? 0 : undefined,
    },
  };
}

/**
 * @param {Figure} figure
 * @returns {any}
 */
export function chartOptions(figure) {
  const points = figure.series.flatMap((series) => series.points);
  const x = axis(
    figure.xLabel,
    points.map((point) => point.x),
  );
  const y = axis(
    figure.yLabel,
    points.map((point) => point.y ?? 0),
  );
  const common = {
    animation: false,
    maintainAspectRatio: false,
    locale: document.documentElement.lang,
    interaction: { mode: "nearest", axis: figure.style === "bars" ? "y" : "x", intersect: false },
    plugins: { legend: { display: false }, tooltip: tooltip(figure) },
  };
  if (figure.style === "bars") {
    const names = { grid: { display: false }, ticks: { color: colour("ink"), autoSkip: false } };
    return { ...common, indexAxis: "y", scales: { x: y, y: names } };
  }
  const shares = figure.style === "stacked" && {
    stacked: true,
    min: 0,
    max: 1,
    ticks: { ...y.ticks, precision: undefined, callback: percent },
  };
  const [suggestedMin, suggestedMax] = figure.covering ?? [];
  const scales = {
    x: { ...x, grid: { display: false }, afterBuildTicks: trimToData },
    // The figure's own heading carries this axis's label, where a long one has room.
    y: {
      ...y,
      ...shares,
      ...withoutOutliers(figure),
      suggestedMin,
      suggestedMax,
      title: { display: false },
    },
  };
  return { ...common, parsing: false, clip: 5, scales };
}

/** @param {number} share */
function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/**
 * Keeps the round ticks, but ends the axis where the data does.
 * @param {import("chart.js").Scale} scale
 */
function trimToData(scale) {
  const { min, max } = scale.getMinMax(false);
  if (!(min < max)) return;
  const ticks = scale.ticks.filter(({ value }) => value >= min && value <= max);
  Object.assign(scale, { min, max, ticks });
}

/** @param {Figure} figure */
function tooltip(figure) {
  const isBars = figure.style === "bars";
  return {
    filter: (/** @type {any} */ item) => !item.dataset.silent,
    callbacks: {
      title: (/** @type {any[]} */ [item]) =>
        item &&
        (isBars ? figure.series[item.dataIndex].name : `${figure.xLabel} ${brief(item.raw.x)}`),
      label: (/** @type {any} */ { dataset, dataIndex, raw }) => {
        if (isBars) return describe(dataset.described[dataIndex]);
        const value = `${dataset.label}: ${describe(raw)}`;
        return dataIndex === dataset.partialAt ? t("{0} (unfinished)", value) : value;
      },
    },
  };
}
