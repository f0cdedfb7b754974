/**
 * Enter or Space never sets the robot moving by accident: a key's click on a button marked
 * data-moves-robot, which Enter in any field of its form also makes, is confirmed by typing.
 * This module imports nothing, so that it is in place before htmx can send anything.
 */
document.addEventListener(
  "click",
  (event) => {
    const moves = event.target instanceof Element && event.target.closest("[data-moves-robot]");
    const byPointer = event.detail > 0;
    if (!moves || byPointer) return;
    const answer = prompt(document.body.dataset.motionQuestion);
    if (answer?.normalize("NFKC").trim().toLowerCase() === "go") return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
