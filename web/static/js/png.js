/** Adds a text field to a PNG, which a canvas cannot do. */

/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;

/**
 * @param {string} address a PNG's data address
 * @param {string} keyword
 * @param {string} text in Latin-1
 * @returns {string} a data address
 */
export function withText(address, keyword, text) {
  const [prefix, encoded = ""] = address.split(",");
  const png = atob(encoded);
  const data = `${keyword}\0${text}`;
  const chunk = `${fourBytes(data.length)}tEXt${data}${fourBytes(crc32(`tEXt${data}`))}`;
  return `${prefix},${btoa(png.slice(0, HEAD_BYTES) + chunk + png.slice(HEAD_BYTES))}`;
}

/** @param {number} value */
function fourBytes(value) {
  return String.fromCharCode(...[24, 16, 8, 0].map((shift) => (value >>> shift) & 255));
}

/** @param {string} bytes */
function crc32(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}
