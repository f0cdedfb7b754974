/**
 * Makes an element equal to a newly drawn one, while keeping every node that both have. The focus,
 * the caret, an open menu, a word being composed and a click under way so outlast a redraw.
 */

/**
 * Two nodes with one key stand for the same thing. Those with no id in or on them go by position.
 * @param {Node} node
 */
function keyOf(node) {
  const id = node instanceof Element ? node.id || node.querySelector("[id]")?.id : "";
  return id ? `${node.nodeName} ${id}` : node.nodeName;
}

/**
 * @param {Element} old
 * @param {Element} drawn is taken apart
 */
export function morph(old, drawn) {
  const stays = (/** @type {string} */ name) => name === "open";
  for (const { name } of [...old.attributes]) {
    if (!drawn.hasAttribute(name) && !stays(name)) old.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const state = stateOf(drawn);
  // What a script draws is that script's to update.
  if (!old.hasAttribute("data-drawn-here")) morphChildren(old, drawn);
  if (state !== undefined) setState(old, state);
}

/**
 * @param {Element} old
 * @param {Element} drawn
 */
function morphChildren(old, drawn) {
  const keys = new Set(Array.from(drawn.childNodes, keyOf));
  /** @type {Map<string, ChildNode>} */
  const named = new Map();
  for (const child of [...old.childNodes]) {
    const key = keyOf(child);
    if (!keys.has(key)) child.remove();
    else if (key.includes(" ")) named.set(key, child);
  }
  let next = old.firstChild;
  for (const child of [...drawn.childNodes]) {
    const key = keyOf(child);
    const same = named.get(key) ?? (next && keyOf(next) === key ? next : null);
    if (!same?.isConnected) {
      old.insertBefore(child, next);
      continue;
    }
    next = removeUpTo(next, same);
    if (same instanceof Element && child instanceof Element) morph(same, child);
    else if (same.nodeValue !== child.nodeValue) same.nodeValue = child.nodeValue;
  }
  removeUpTo(next, null);
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} kept
 * @returns the node after the kept one
 */
function removeUpTo(first, kept) {
  for (let node = first; node && node !== kept;) {
    const gone = node;
    node = node.nextSibling;
    gone.remove();
  }
  return kept?.nextSibling ?? null;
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
export function setState(field, state) {
  if (stateOf(field) === state) return;
  if (
    field instanceof HTMLSelectElement &&
    ![...field].some((o) => o.getAttribute("value") === state)
  )
    return;
  Object.assign(field, typeof state === "boolean" ? { checked: state } : { value: state });
}
