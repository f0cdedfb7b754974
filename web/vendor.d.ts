// The libraries that pages load from static/vendor as classic scripts.
declare const Chart: typeof import("chart.js").Chart;
declare const htmx: typeof import("htmx.org").default;
// The sentences of the page's language; English has none.
declare var translations: Record<string, string> | undefined;
