// A grid that I mark myself, as with a pencil, and the check of those marks.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { oneOf } from "../forms/controls.js";
import { say } from "../say.js";
import { gridPanel } from "./grid-frame.js";
import { mark, paperToggle } from "./grid.js";
import { button, noAnswer } from "./parts.js";
import { stepList } from "./why.js";

/** @import { Content } from "../dom.js" */
/** @import { MarkReport, Notebook } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "../views/dialogs.js" */

/** @type {[boolean | undefined, string][]} In the order in which taps go through them. */
const MARKS = [
  [undefined, say.page_not_sure],
  [false, say.page_pencil_lacks],
  [true, say.page_pencil_has],
];

/**
 * A pencil sheet: its marks, the way to keep them, and the cells that need no pencil.
 * @typedef {object} Paper
 * @property {Record<string, boolean>} marks
 * @property {(marks: Record<string, boolean>) => unknown} keep
 * @property {(card: number, owner: number) => boolean | undefined} given
 */

/** @type {(paper: Paper, card: number, owner: number) => boolean | undefined} */
const markOf = ({ given, marks }, card, owner) => given(card, owner) ?? marks[`${card} ${owner}`];

/** @type {(paper: Paper, card: number, owner: number, has: boolean | undefined) => void} */
const pencil = (paper, card, owner, has) => {
  const marks = { ...paper.marks };
  if (has === undefined) delete marks[`${card} ${owner}`];
  else marks[`${card} ${owner}`] = has;
  paper.keep(marks);
};

/**
 * The cards that somebody has, or the hidden pile lacks, by the marks.
 * @param {Notebook} notebook
 * @param {Paper} paper
 */
export function clearedOn({ deck, owners }, paper) {
  return [...deck.cards.keys()].filter((card) =>
    owners.some((_, owner) => markOf(paper, card, owner) === owner + 1 < owners.length),
  );
}

/**
 * What my own hand says of a cell.
 * @param {Notebook} notebook
 * @returns {Paper["given"]}
 */
export function dealt({ hand, face_up: faceUp, me }) {
  return (card, owner) => {
    if (owner === me) return hand.includes(card);
    return hand.includes(card) || faceUp.includes(card) ? false : undefined;
  };
}

/**
 * @param {Game} game
 * @returns {Paper}
 */
export function paperOf(game) {
  const { notebook } = game;
  const { marks, hasFacts } = game.extras;
  const facts = hasFacts ? game.facts : undefined;
  const own = dealt(notebook);
  return {
    marks: marks ?? {},
    keep: (marks) => game.set({ marks }),
    given: (card, owner) => own(card, owner) ?? facts?.[card][owner] ?? undefined,
  };
}

/**
 * @param {Notebook} notebook
 * @param {Paper} paper
 * @param {((card: number) => unknown) | null} open What a card's name does. With none, it marks
 *   the hidden pile's box.
 * @param {...Content} below
 */
export function pencilGrid(notebook, paper, open, ...below) {
  const row = (/** @type {number} */ card) => {
    const cells = notebook.owners.map((_, owner) => {
      const has = markOf(paper, card, owner);
      return has === undefined ? h("td") : mark(has, false);
    });
    return { cells };
  };
  const choose = (/** @type {number} */ card, /** @type {number | undefined} */ column) => {
    if (column === undefined && open) return open(card);
    const owner = column ?? notebook.owners.length - 1;
    if (paper.given(card, owner) !== undefined) return undefined;
    const now = MARKS.findIndex(([has]) => has === markOf(paper, card, owner));
    return pencil(paper, card, owner, MARKS[(now + 1) % MARKS.length][0]);
  };
  const legend = h("p.legend", {}, say.page_pencil_legend);
  return gridPanel(notebook, row, choose, { class: "paper" }, legend, below);
}

/** @param {Game} game */
export function paperGrid(game) {
  const { notebook } = game;
  // Among friends the check would do the deducing, so it waits for the end.
  const mayCheck = !game.table || notebook.practice !== null || notebook.outcome !== null;
  return pencilGrid(
    notebook,
    paperOf(game),
    (card) => game.open({ name: "pencil", card }),
    button(say.page_mark_card, () => game.open({ name: "cards" })),
    mayCheck && button(say.page_check_marks, () => game.open({ name: "check" })),
    paperToggle(game),
  );
}

/**
 * One row of the grid, with larger targets.
 * @param {Game} game
 * @param {number} card
 * @returns {SheetView}
 */
export function pencilSheet(game, card) {
  const { notebook } = game;
  const paper = paperOf(game);
  const fields = notebook.owners.map((name, owner) => {
    const now = paper.marks[`${card} ${owner}`];
    const isOpen = paper.given(card, owner) === undefined;
    return isOpen && oneOf(name, MARKS, now, (has) => pencil(paper, card, owner, has));
  });
  const body = fields.some(Boolean) ? fields : h("p", {}, say.page_see_for_yourself);
  return { title: notebook.deck.cards[card], body };
}

/**
 * @param {Game} game
 * @returns {SheetView}
 */
export function checkSheet(game) {
  const { notebook } = game;
  const paper = paperOf(game);
  const own = dealt(notebook);
  const marks = notebook.deck.cards.flatMap((_, card) =>
    notebook.owners.flatMap((_, owner) => {
      const has = markOf(paper, card, owner);
      return has === undefined || own(card, owner) !== undefined ? [] : [{ card, owner, has }];
    }),
  );
  const reply = lookUp("check", { notebook: notebook.text, marks });
  const finding = (/** @type {MarkReport} */ { text, steps }) =>
    steps.length === 0
      ? h("p", {}, text)
      : h("details", {}, h("summary", {}, h("span", {}, text)), stepList(steps));
  const section = (/** @type {string} */ heading, /** @type {MarkReport[]} */ findings) =>
    findings.length > 0 && [h("h3.label", {}, heading), findings.map(finding)];
  const { ok } = reply;
  return {
    title: say.page_my_marks,
    body: ok
      ? [
          h("p.conclusion", {}, ok.summary),
          section(say.page_not_proven, ok.unfounded),
          section(say.page_could_have_proved, ok.missed),
        ]
      : noAnswer(reply),
  };
}
