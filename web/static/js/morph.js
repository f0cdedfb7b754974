/**
 * Makes an element equal to a newly drawn one, while keeping every node that both have. The focus,
 * the caret, scrolling, an open menu, a word being composed and a click under way so outlast a redraw.
 */

/**
 * Two nodes with one key stand for the same thing. Those with no id in or on them go by order.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const id = node.id || node.getAttribute("data-id") || node.querySelector("[id]")?.id;
  return `${node.nodeName} ${id}`;
}

/**
 * @param {Node} old
 * @param {Node} drawn is taken apart
 */
export function morph(old, drawn) {
  if (!(old instanceof Element && drawn instanceof Element)) {
    if (old.nodeValue !== drawn.nodeValue) old.nodeValue = drawn.nodeValue;
    return;
  }
  // What a script draws is that script's to update: a chart only gets its new data.
  const chart = drawn.hasAttribute("data-figure");
  for (const { name } of chart ? [] : [...old.attributes]) {
    if (!drawn.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const state = stateOf(drawn);
  if (!chart && !old.matches("[data-drawn-here], time")) morphChildren(old, drawn);
  if (state !== undefined) setState(old, state);
}

/**
 * @param {Element} old
 * @param {Element} drawn
 */
function morphChildren(old, drawn) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const child of old.childNodes) {
    const alike = spare.get(keyOf(child)) ?? [];
    alike.push(child);
    spare.set(keyOf(child), alike);
  }
  const pairs = [...drawn.childNodes].map((child) => ({
    child,
    kept: spare.get(keyOf(child))?.shift(),
  }));
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = old.firstChild;
  for (const { child, kept } of pairs) {
    if (kept) morph(kept, child);
    // Moving an element takes its focus and its scrolling, so what is passed over moves instead.
    if (kept?.contains(document.activeElement) && follows(kept, next)) next = kept;
    if (kept instanceof Element) while (next instanceof Text) next = next.nextSibling;
    if (kept && kept === next) next = next.nextSibling;
    else old.insertBefore(kept ?? child, next);
  }
}

/**
 * @param {Node} node
 * @param {Node | null} other
 */
function follows(node, other) {
  return Boolean(other && other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/**
 * Carries what a person has set in these fields over to their twins, before a morph.
 * @param {Iterable<Element>} fields
 * @param {Document} drawn
 */
export function carryOver(fields, drawn) {
  for (const field of fields) {
    const twin = field.id ? drawn.getElementById(field.id) : null;
    if (twin) setState(twin, stateOf(field) ?? "");
  }
}

/**
 * What a person has set in a field; undefined for any other element.
 * @param {Element} field
 */
export function stateOf(field) {
  if (field instanceof HTMLInputElement) {
    if (field.type === "file") return undefined;
    return field.type === "checkbox" || field.type === "radio" ? field.checked : field.value;
  }
  const holdsText = field instanceof HTMLSelectElement || field instanceof HTMLTextAreaElement;
  return holdsText ? field.value : undefined;
}

/**
 * @param {Element} field
 * @param {string | boolean} state
 */
function setState(field, state) {
  if (stateOf(field) === state) return;
  if (
    field instanceof HTMLSelectElement &&
    ![...field].some((o) => o.getAttribute("value") === state)
  )
    return;
  Object.assign(field, typeof state === "boolean" ? { checked: state } : { value: state });
}
