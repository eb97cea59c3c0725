// What stops the answers: turns that cannot all be right, or doubtful lines, with their mends.

import { h } from "../dom.js";
import { say } from "../say.js";
import { icon } from "./icons.js";
import { button, quietButton } from "./parts.js";
import { makeEdit, said } from "./turns.js";
import { isAmong } from "./why.js";

/** @import { Failure } from "../engine.js" */
/** @import { DoubtReport, WrittenTurn } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * @param {Game} game
 * @param {Failure} problem
 */
export function conflict(game, { words, conflict = [], repairs = [] }) {
  const { notebook } = game;
  const suspect = (/** @type {WrittenTurn} */ suspect) => {
    const turn = suspect.number;
    return h(
      "li",
      {},
      said(suspect),
      h(
        "div.row",
        {},
        button(say.page_correct, () => game.open({ name: "turn", turn }), {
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
  const mendTable = () => game.open({ name: "seats" });
  return h(
    "section.panel.conflict.stack",
    { key: "conflict" },
    h("h2", {}, icon("warning"), say.page_slip),
    h("p", { role: "alert" }, words),
    h("ul.lines", {}, notebook.turns.filter((turn) => isAmong(turn, conflict)).map(suspect)),
    quietButton(say.page_table_is_wrong, mendTable),
  );
}

/** @param {Game} game */
export function doubts(game) {
  const { doubts } = game.notebook;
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
    quietButton(say.page_edit_text, () => game.open({ name: "text" })),
  );
}
