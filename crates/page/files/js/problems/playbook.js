// Multi Communication by hand: a move for each person and each thing that they may have read.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { save } from "../files.js";
import { menu, numbers, oneOf } from "../forms/controls.js";
import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { readRecord, write } from "../state/storage.js";
import { button, panel, warning } from "../views/parts.js";
import { latest, numberField, verdict } from "./parts.js";

/** @import { Chosen, Viewpoint } from "../protocol.js" */

/**
 * Each number of people has its own moves. Those of a turn that was taken away stay, for its return.
 * @typedef {object} Board
 * @property {1} version
 * @property {number} people
 * @property {number} turns
 * @property {Record<number, Chosen[]>} moves
 */

const KEY = "board";
/** @type {[boolean, string][]} */
const LETTERS = [
  [true, "T"],
  [false, "F"],
];

let openTurn = 1;

/** @returns {Board} */
function kept() {
  return readRecord(KEY, { version: /** @type {const} */ (1), people: 4, turns: 2, moves: {} });
}

/** @param {Partial<Board>} changes */
function keep(changes) {
  write(KEY, JSON.stringify({ ...kept(), ...changes }));
}

/** @param {Chosen[]} moves */
function keepMoves(moves, { people } = kept()) {
  keep({ moves: { ...kept().moves, [people]: moves } });
}

export function playbookTab() {
  const board = kept();
  const { people, turns } = board;
  const moves = board.moves[people] ?? [];
  const { ok, error, busy } = latest(`plan ${people}`, lookUp("plan", { people, turns, moves }));
  const turn = Math.min(openTurn, turns);
  const clear = () => {
    keepMoves([]);
    notify(say.page_board_cleared, () => keepMoves(moves, board));
  };
  const row = (/** @type {Viewpoint} */ viewpoint) => moveRow(viewpoint, people, moves);
  const doubts = ok?.viewpoints.at(-1)?.filter(({ suspects }) => suspects.length > 1) ?? [];
  return [
    panel(
      say.page_board,
      h("p.hint", {}, say.page_board_about),
      h(
        "div.row",
        {},
        numberField(say.page_people, [3, 8], people, (people) => keep({ people })),
        numberField(say.page_turn_count, [1, 7], turns, (turns) => keep({ turns })),
      ),
      oneOf(say.page_board_turn, numbers(1, turns), turn, (turn) => (openTurn = turn)),
      h("ul.viewpoints", busy, ok?.viewpoints[turn - 1]?.map(row)),
    ),
    panel(
      say.page_at_the_end,
      error && warning(error.words),
      ok && (ok.verdict.valid ? verdict(true, ok.verdict.text) : verdict(false, say.page_not_yet)),
      h(
        "ul.viewpoints",
        {},
        doubts.map((viewpoint) => h("li", {}, described(viewpoint))),
      ),
      h(
        "div.actions",
        {},
        button(say.page_start_again, clear, { disabled: moves.length === 0 }),
        ok && button(say.page_download_table, () => save(`table-${people}.txt`, ok.table)),
      ),
    ),
  ];
}

/** @param {Viewpoint} viewpoint */
function described({ person, read, suspects }) {
  const knowledge = say.page_suspects({ count: suspects.length, who: suspects.join(", ") });
  return h(
    "p",
    {},
    h("b", {}, say.page_has_read({ person, read })),
    " ",
    h("span.hint", {}, knowledge),
  );
}

/**
 * @param {Viewpoint} viewpoint
 * @param {number} people
 * @param {Chosen[]} moves
 */
function moveRow(viewpoint, people, moves) {
  const { person, read } = viewpoint;
  const isHere = (/** @type {Chosen} */ move) => move.person === person && move.read === read;
  // What was just chosen shows at once, before the engine has run the plan again.
  const { writes_t, reads } = moves.find(isHere) ?? viewpoint;
  const choose = (/** @type {Partial<Chosen>} */ change) =>
    keepMoves([
      ...moves.filter((move) => !isHere(move)),
      { person, read, writes_t, reads, ...change },
    ]);
  const which = { person, read };
  return h(
    "li",
    { key: `${person} ${read}` },
    described(viewpoint),
    h(
      "div.row",
      {},
      h("span.label", {}, say.page_writes),
      menu(say.page_writes_when(which), LETTERS, writes_t, (writes_t) => choose({ writes_t })),
      h("span.label", {}, say.page_reads),
      menu(say.page_reads_when(which), numbers(1, people), reads, (reads) => choose({ reads })),
    ),
  );
}
