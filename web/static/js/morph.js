/**
 * Brings a part of the page up to date in place. What has not changed stays the same element, so the
 * scroll position, the focus, open folds and typed text are all kept.
 */

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  return `${node.nodeName} ${node.id} ${node.dataset.id}`;
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
function copyAttributes(shown, wanted) {
  for (const { name } of [...shown.attributes]) {
    if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  if (shown instanceof HTMLInputElement) shown.checked = shown.defaultChecked;
}

/**
 * An element with `data-keep` is left as it is. A chart only gets its new data.
 * @param {Node} shown
 * @param {Node} wanted its children are taken from it
 */
export function morph(shown, wanted) {
  if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
  if (wanted.dataset.figure) {
    Object.assign(shown.dataset, wanted.dataset);
    return;
  }
  if (shown.matches("[data-keep], time, select:focus")) return;
  copyAttributes(shown, wanted);
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of shown.childNodes) {
    const alike = spare.get(keyOf(child)) ?? [];
    alike.push(child);
    spare.set(keyOf(child), alike);
  }
  const pairs = [...wanted.childNodes].map((child) => ({
    child,
    kept: spare.get(keyOf(child))?.shift(),
  }));
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = shown.firstChild;
  for (const { child, kept } of pairs) {
    if (kept) morph(kept, child);
    // Moving an element resets its scrolling, so text is what gives way.
    if (kept instanceof Element) while (next instanceof Text) next = next.nextSibling;
    if (kept && kept === next) next = next.nextSibling;
    else shown.insertBefore(kept ?? child, next);
  }
}
