/** Links that save a figure as SVG, PNG or CSV. */
import { causeOf, report, unreachable } from "./api.js";
import { element, find } from "./dom.js";
import { t } from "./i18n.js";
import { withText } from "./png.js";

/** A figure of the usual width then prints 18 cm wide at 300 dots per inch. */
const PNG_SCALE = 3;

/** Phones refuse to draw a larger canvas. */
const MOST_PIXELS = 16e6;

/**
 * @param {string} source the address of whatever has the figure or, for one that the lab does not
 *   store, JSON with the data addresses of its files and a `name` for them
 * @param {string} id
 * @returns {HTMLElement}
 */
export function exportLinks(source, id) {
  /** @param {string} format */
  const link = (format) => element("a", { "data-format": format }, format.toUpperCase());
  const svg = link("svg");
  const png = element("button", { type: "button", "data-format": "png" }, "PNG");
  png.addEventListener("click", () => savePng(svg).catch(report));
  const group = { class: "figure-exports", role: "group", "aria-label": t("Download this figure") };
  const links = element("span", group, svg, png, link("csv"));
  pointLinks(links, source, id, []);
  return links;
}

/**
 * Makes the links give the figure as it is now seen.
 * @param {HTMLElement} links
 * @param {string} source as for {@link exportLinks}
 * @param {string} id
 * @param {number[]} hidden the colours of the series that are switched off
 */
export function pointLinks(links, source, id, hidden) {
  for (const format of ["svg", "csv"]) {
    const link = /** @type {HTMLAnchorElement} */ (find(`[data-format=${format}]`, links));
    if (source.startsWith("{")) {
      const files = JSON.parse(source);
      Object.assign(link, { href: files[format], download: `${files.name ?? id}.${format}` });
      continue;
    }
    const address = new URL(source, location.href);
    address.pathname += `/figures/${id}.${format}`;
    if (hidden.length > 0) address.searchParams.set("hide", hidden.join());
    // The lab names the file.
    Object.assign(link, { href: address.pathname + address.search, download: "" });
  }
}

/**
 * @param {HTMLAnchorElement} link
 * @returns {Promise<{address: string, name: string}>} an address that the browser holds itself
 */
async function fetched({ href, download }) {
  if (href.startsWith("data:")) return { address: href, name: download };
  const reply = await fetch(href).catch((cause) => {
    throw new Error(unreachable(), { cause });
  });
  const svg = await reply.text();
  if (!reply.ok) throw new Error(causeOf(reply.status, svg));
  const name = reply.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "";
  return {
    address: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    name: decodeURIComponent(name),
  };
}

/**
 * Draws the server's SVG here, where there are fonts for every name: a Pi has none.
 * @param {HTMLAnchorElement} svgLink
 */
async function savePng(svgLink) {
  const { address, name } = await fetched(svgLink);
  const image = element("img", { src: address });
  await image.decode();
  const fileName = name.replace(/svg$/, "png");
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = element("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = withText(canvas.toDataURL("image/png"), "Software", find("#version").textContent);
  element("a", { href: png, download: fileName }).click();
}
