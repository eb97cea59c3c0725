// What stops the answers: turns that cannot all be right, or doubtful lines, with their mends.

import { h } from "../dom.js";
import { say } from "../say.js";
import { openSheet } from "../state/route.js";
import { icon } from "./icons.js";
import { button } from "./parts.js";
import { makeEdit, said } from "./turns.js";
import { isAmong } from "./why.js";

/** @import { Problem } from "../engine.js" */
/** @import { DoubtReport, Notebook, Turn } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {Problem} problem
 */
export function conflict(game, notebook, { words, conflict, repairs }) {
  const suspect = (/** @type {Turn} */ suspect) => {
    const turn = suspect.number;
    return h(
      "li",
      {},
      said(suspect),
      h(
        "div.row",
        {},
        button(say.page_correct, () => openSheet({ name: "turn", turn }, game.text), {
          icon: "edit",
          "aria-label": say.page_correct_turn({ turn }),
        }),
        isAmong(suspect, repairs) &&
          button(say.page_remove, () => makeEdit(game, { do: "remove", turn }), {
            icon: "trash",
            "aria-label": say.page_remove_turn({ turn }),
          }),
      ),
    );
  };
  const mendTable = () => openSheet({ name: "seats" }, game.text);
  return h(
    "section.panel.conflict.stack",
    { key: "conflict" },
    h("h2", {}, icon("warning"), say.page_slip),
    h("p", { role: "alert" }, words),
    h("ul.lines", {}, notebook.turns.filter((turn) => isAmong(turn, conflict)).map(suspect)),
    button(say.page_table_is_wrong, mendTable, { class: "quiet" }),
  );
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function doubts(game, { doubts }) {
  const doubt = (/** @type {DoubtReport} */ { message, remedy, mends }) => [
    h("p", { role: "alert" }, message),
    mends.length === 0 && h("p", {}, remedy),
    mends.map(({ label, text }) => button(label, () => makeEdit(game, { do: "retype", text }))),
  ];
  return h(
    "section.panel.conflict.stack",
    { key: "doubts" },
    h("h2", {}, icon("warning"), say.page_doubt),
    doubts.map(doubt),
    button(say.page_edit_text, () => openSheet({ name: "text" }, game.text), { class: "quiet" }),
  );
}
