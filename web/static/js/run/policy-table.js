/** The policy over binary beams: a row for each thing seen, and the chance of each action. */
import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { levelOf } from "./steps.js";
/** @import { Policy, Run, Step, Words } from "./records.js" */

export class PolicyTable {
  #rows;

  /**
   * @param {Run} run
   * @param {Words} words
   */
  constructor({ shape }, words) {
    // In the order of the policy's cells, where the second sensor changes fastest.
    const seen = [t("Nothing"), t("Wall on the right"), t("Wall on the left"), t("Wall ahead")];
    this.#rows = seen.map((label) => {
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
