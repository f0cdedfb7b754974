/** A policy with few states: a row for each thing seen, and the chance of each action. */
import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { readingWords } from "./sensor-table.js";
import { levelOf } from "./steps.js";
/** @import { Policy, Run, Step, Words } from "./records.js" */

/**
 * In the order of the policy's cells, where the second sensor changes fastest.
 * @param {Run} run
 * @param {Words} words
 * @param {Policy} policy
 */
function rowLabels(run, words, { sensors, cells }) {
  const meanings = sensors.map((name) => readingWords(run, name));
  const twoBeams = sensors.join() === "left,right" && meanings.every((m) => m?.[1] === t("wall"));
  if (twoBeams && cells.length === 4) {
    return [t("Nothing"), t("Wall on the right"), t("Wall on the left"), t("Wall ahead")];
  }
  return cells.map(({ levels }) =>
    sensors
      .map((name, i) => t("{0}: {1}", words.sensors[name], meanings[i]?.[levels[i]] ?? levels[i]))
      .join("\n"),
  );
}

export class PolicyTable {
  #rows;
  help = t(
    "What it has learned: the chance of each action for what the beams see. The marked row is this step's.",
  );

  /**
   * @param {Run} run
   * @param {Words} words
   * @param {Policy} policy
   */
  constructor(run, words, policy) {
    const { shape } = run;
    this.#rows = rowLabels(run, words, policy).map((label) => {
      const cells = shape.actions.map(() => element("td", {}, "–"));
      return { cells, row: element("tr", {}, element("th", { scope: "row" }, label), ...cells) };
    });
    const headings = [t("Sees"), ...shape.actions.map((action) => words.actions[action])];
    this.drawing = element(
      "table",
      {},
      element(
        "thead",
        {},
        element("tr", {}, ...headings.map((h) => element("th", { scope: "col" }, h))),
      ),
      element("tbody", {}, ...this.#rows.map(({ row }) => row)),
    );
  }

  /**
   * @param {Policy} policy
   * @param {Step} step
   */
  show(policy, step) {
    policy.cells.forEach(({ levels, chances }, index) => {
      const { row, cells } = this.#rows[index];
      row.ariaCurrent = String(
        policy.sensors.every((name, i) => levelOf(step, name) === levels[i]),
      );
      cells.forEach((cell, action) => {
        setText(cell, `${Math.round(100 * chances[action])}%`);
        cell.style.setProperty("--chance", String(chances[action]));
      });
    });
  }
}
