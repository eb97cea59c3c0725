// The proof of one mark in the grid, or two deals that disagree about a card.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { byPlace, chips, oneOf } from "../forms/controls.js";
import { say } from "../say.js";
import { amend } from "../state/route.js";
import { badge, fold, noAnswer, turnNumber } from "./parts.js";

/** @import { DenialReport, Notebook, StepReport, WrittenTurn, WhyReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "./dialogs.js" */

/**
 * A way into the grid with larger targets than its rows.
 * @param {Game} game
 * @returns {SheetView}
 */
export function cardsSheet(game) {
  const { deck } = game.notebook;
  const name = game.showsMarks ? "pencil" : "why";
  const option = (/** @type {number} */ card) => ({
    label: deck.cards[card],
    isOn: false,
    pick: () => game.open({ name, card }),
  });
  const body = deck.groups.map((group) => chips(group.name, "checkbox", group.cards.map(option)));
  return { title: say.page_which_card, body };
}

/**
 * @param {Notebook} notebook
 * @param {number} card
 * @param {number | undefined} owner Without one, the card as a whole.
 * @returns {SheetView}
 */
export function whySheet(notebook, card, owner) {
  const title = notebook.deck.cards[card];
  const reply = lookUp("why", { notebook: notebook.text, card, owner });
  const why = reply.ok;
  const inFull = (/** @type {WhyReport | DenialReport} */ argument) => [
    h("p.conclusion", {}, argument.conclusion),
    argument.steps.length > 0 && proof(argument, notebook.turns),
  ];
  const folded = (/** @type {WhyReport | DenialReport} */ argument) =>
    fold(argument.conclusion, proof(argument, notebook.turns));
  const cross = owner !== undefined && why?.ruled_out[0];
  const body = cross
    ? inFull(cross)
    : why && [inFull(why), why.ruled_out.map(folded), deals(why, title)];
  /** @type {[number | undefined, string][]} */
  const owners = [[undefined, say.page_anyone], ...byPlace(notebook.owners)];
  const choose = (/** @type {number | undefined} */ owner) =>
    amend({ sheet: { name: "why", card, owner } });
  return {
    title,
    body: h("div.stack", { "aria-live": "polite" }, body ?? noAnswer(reply)),
    foot: oneOf(say.page_about, owners, owner, choose, "unlabelled"),
  };
}

/** @param {StepReport[]} steps */
export function stepList(steps) {
  return h(
    "ol.steps",
    {},
    steps.map(({ text, depth }) => h("li", { "--depth": depth }, text)),
  );
}

/**
 * @param {WhyReport | DenialReport} argument
 * @param {WrittenTurn[]} turns
 */
function proof({ steps, lines, critical, caution }, turns) {
  const cited = (/** @type {WrittenTurn} */ turn) =>
    h(
      "li",
      {},
      turnNumber(turn.number),
      h("span", {}, turn.text, " ", isAmong(turn, critical) && badge(say.page_critical, true)),
    );
  return [
    stepList(steps),
    lines.length > 0 && h("h3.label", {}, say.page_rests_on),
    h("ul.lines", {}, turns.filter((turn) => isAmong(turn, lines)).map(cited)),
    h("p.hint", {}, caution),
  ];
}

/**
 * @param {WrittenTurn} turn
 * @param {number[]} lines
 */
export function isAmong(turn, lines) {
  return turn.lines.some((line) => lines.includes(line));
}

/**
 * @param {WhyReport} why
 * @param {string} name
 */
function deals(why, name) {
  const hand = (/** @type {[string, string[]]} */ [owner, cards]) => [
    h("dt", {}, owner),
    h(
      "dd",
      {},
      cards.map((card, place) => [place > 0 && ", ", card === name ? h("mark", {}, card) : card]),
    ),
  ];
  return why.deals.map((deal, place) => [
    h("h3.label", {}, place === 0 ? say.page_deal_fits : say.page_other_deal_fits),
    h("dl.deal", {}, Object.entries(deal).map(hand)),
  ]);
}
