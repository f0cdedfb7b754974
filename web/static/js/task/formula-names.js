/** A press on a name in the list writes it into the formula that was last edited. */

let lastId = "field-task-reward";

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(".formula")) lastId = target.id;
});

document.addEventListener("click", ({ target }) => {
  const name = target instanceof HTMLElement && target.dataset.inserts;
  const field = document.getElementById(lastId);
  if (!name || !(field instanceof HTMLTextAreaElement)) return;
  const untouched = field.selectionEnd === 0 && document.activeElement !== field;
  const end = field.value.length;
  const [from, to] = untouched ? [end, end] : [field.selectionStart, field.selectionEnd];
  const gap = /[\p{L}\d_)]$/u.test(field.value.slice(0, from)) ? " " : "";
  field.setRangeText(gap + name, from, to, "end");
  field.focus();
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
