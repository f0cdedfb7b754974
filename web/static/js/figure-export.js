/** Links that save a figure as SVG, PNG or CSV. */
import { report, unreachable } from "./api.js";
import { element } from "./dom.js";
import { t } from "./i18n.js";

/** A figure of the usual width then prints 18 cm wide at 300 dots per inch. */
const PNG_SCALE = 3;

/** Phones refuse to draw a larger canvas. */
const MOST_PIXELS = 16e6;

/**
 * @param {string} source the address of whatever has the figure or, for one that the lab does not
 *   store, JSON with the data addresses of its files
 * @param {string} id
 * @returns {HTMLElement}
 */
export function exportLinks(source, id) {
  /** @param {string} format */
  const address = (format) =>
    source.startsWith("{") ? JSON.parse(source)[format] : `${source}/figures/${id}.${format}`;
  /** @param {string} format */
  const link = (format) =>
    element(
      "a",
      { href: address(format), download: `${id}.${format}`, "data-format": format },
      format.toUpperCase(),
    );
  const png = element("button", { type: "button", "data-format": "png" }, "PNG");
  png.addEventListener("click", () => savePng(address("svg"), `${id}.png`).catch(report));
  const group = { class: "figure-exports", role: "group", "aria-label": t("Download this figure") };
  return element("span", group, link("svg"), png, link("csv"));
}

/**
 * Draws the server's SVG here, where there are fonts for every name: a Pi has none.
 * @param {string} address
 * @param {string} fileName
 */
async function savePng(address, fileName) {
  const image = element("img", { src: address });
  await image.decode().catch((cause) => {
    throw new Error(unreachable(), { cause });
  });
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = element("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  element("a", { href: canvas.toDataURL("image/png"), download: fileName }).click();
}
