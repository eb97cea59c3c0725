// A grid that I mark myself, as with a pencil, and the check of those marks.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { oneOf } from "../forms/controls.js";
import { say } from "../say.js";
import { openSheet } from "../state/route.js";
import { mark, paperToggle } from "../views/grid.js";
import { gridPanel } from "../views/layout.js";
import { button, noAnswer } from "../views/parts.js";
import { stepList } from "../views/why.js";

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
 * @param {Game} game
 * @param {number} card
 * @param {number} owner
 * @param {boolean | undefined} has
 */
function pencil(game, card, owner, has) {
  const marks = { ...game.extras.marks };
  if (has === undefined) delete marks[`${card} ${owner}`];
  else marks[`${card} ${owner}`] = has;
  game.set({ marks });
}

/**
 * What my own hand says of a cell, which needs no pencil.
 * @param {Notebook} notebook
 * @param {number} card
 * @param {number} owner
 */
function dealt({ hand, face_up: faceUp, me }, card, owner) {
  if (owner === me) return hand.includes(card);
  return hand.includes(card) || faceUp.includes(card) ? false : undefined;
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function paperGrid(game, notebook) {
  const marks = game.extras.marks ?? {};
  const row = (/** @type {number} */ card) => {
    const cells = notebook.owners.map((_, owner) => {
      const has = dealt(notebook, card, owner) ?? marks[`${card} ${owner}`];
      return has === undefined ? h("td") : mark(has, false);
    });
    return { cells };
  };
  const choose = (/** @type {number} */ card, /** @type {number | undefined} */ owner) => {
    if (owner === undefined) return openSheet({ name: "pencil", card }, game.text);
    if (dealt(notebook, card, owner) !== undefined) return undefined;
    const now = MARKS.findIndex(([has]) => has === marks[`${card} ${owner}`]);
    return pencil(game, card, owner, MARKS[(now + 1) % MARKS.length][0]);
  };
  return gridPanel(
    notebook,
    row,
    choose,
    { class: "paper" },
    h("p.legend", {}, say.page_pencil_legend),
    button(say.page_mark_card, () => openSheet({ name: "cards" }, game.text)),
    button(say.page_check_marks, () => openSheet({ name: "check" }, game.text)),
    paperToggle(game),
  );
}

/**
 * One row of the grid, with larger targets.
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {number} card
 * @returns {SheetView}
 */
export function pencilSheet(game, notebook, card) {
  const fields = notebook.owners.map((name, owner) => {
    const now = game.extras.marks?.[`${card} ${owner}`];
    const isOpen = dealt(notebook, card, owner) === undefined;
    return isOpen && oneOf(name, MARKS, now, (has) => pencil(game, card, owner, has));
  });
  const body = fields.some(Boolean) ? fields : h("p", {}, say.page_see_for_yourself);
  return { title: notebook.deck.cards[card], body };
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 * @returns {SheetView}
 */
export function checkSheet(game, notebook) {
  const marks = Object.entries(game.extras.marks ?? {}).map(([cell, has]) => {
    const [card, owner] = cell.split(" ").map(Number);
    return { card, owner, has };
  });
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
