/** Links that save a figure as SVG, PNG or CSV. */
import { causeOf, report, unreachable } from "./api.js";
import { element } from "./dom.js";
import { t } from "./i18n.js";

/** A figure of the usual width then prints 18 cm wide at 300 dots per inch. */
const PNG_SCALE = 3;

/** Phones refuse to draw a larger canvas. */
const MOST_PIXELS = 16e6;

/**
 * @param {string} base the address of whatever has the figure
 * @param {string} id
 * @returns {HTMLElement}
 */
export function exportLinks(base, id) {
  const address = `${base}/figures/${id}`;
  const png = element("button", { type: "button", "data-format": "png" }, "PNG");
  png.addEventListener("click", () => savePng(`${address}.svg`, `${id}.png`).catch(report));
  /** @param {string} format */
  const link = (format) =>
    element(
      "a",
      { href: `${address}.${format}`, download: "", "data-format": format },
      format.toUpperCase(),
    );
  const group = { class: "figure-exports", role: "group", "aria-label": t("Download this figure") };
  return element("span", group, link("svg"), png, link("csv"));
}

/**
 * Draws the server's SVG here, where there are fonts for every name: a Pi has none.
 * @param {string} address
 * @param {string} fileName
 */
async function savePng(address, fileName) {
  const reply = await fetch(address).catch((cause) => {
    throw new Error(unreachable(), { cause });
  });
  const svg = await reply.text();
  if (!reply.ok) throw new Error(causeOf(reply.status, svg));
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = element("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  element("a", { href: canvas.toDataURL("image/png"), download: fileName }).click();
}
