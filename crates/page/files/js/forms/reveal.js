// The hands as seen after the game.

import { lookUp } from "../engine.js";
import { say } from "../say.js";
import { openSheet } from "../state/route.js";
import { button, iconButton, noAnswer } from "../views/parts.js";
import { isSame, oneOf, pickAny } from "./controls.js";
import { Form } from "./sheet.js";

/** @import { Notebook } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "../views/dialogs.js" */

/**
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {number | null} owner
 * @returns {SheetView}
 */
export function revealForm(game, notebook, owner) {
  const { deck, players, owners, reveals, hand, face_up: faceUp, header } = notebook;
  const column = owner ?? owners.length - 1;
  const whose = players[column] ? "player" : owner === null ? "hidden" : "down";
  const title = say.page_cards_of({ owner: whose, name: owners[column] });
  const known = reveals.find((reveal) => reveal.owner === owner);
  const proven = lookUp("proven", { notebook: notebook.text, reveals: true });
  if (!known && !proven.ok && !proven.error) return { title, body: noAnswer(proven) };

  const rows = proven.ok?.odds ?? [];
  const form = new Form(game, () => ({
    cards: known?.cards ?? [...rows.keys()].filter((card) => rows[card][column] === 1),
  }));
  const { cards } = form.draft;
  const pile = owner === null ? deck.hidden : header.face_down;
  const { size = pile, most = pile } = players[column] ?? {};
  const revealed = reveals.flatMap((reveal) => (reveal === known ? [] : reveal.cards));
  const taken = [...revealed, ...faceUp, ...(owner === notebook.me ? [] : hand)];
  const isWhole = size <= cards.length && cards.length <= most;
  return form.sheet({
    title,
    body: pickAny(deck, form.draft, taken),
    hint: !known && say.page_proven_picked,
    next: isWhole
      ? () => form.save({ do: "reveal", owner, cards })
      : say.page_so_many_of({ picked: cards.length, due: most }),
    tools: known && [
      iconButton("trash", say.page_forget_hand, () => form.save({ do: "reveal", owner })),
      players[column] &&
        button(say.page_swap, () => openSheet({ name: "swap", owner }, game.text), {
          icon: "move",
          disabled: !isSame(cards, known.cards),
        }),
    ],
  });
}

/**
 * For a hand that was put down under the wrong name.
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {number | null} owner
 */
export function swapForm(game, { players, me }, owner) {
  const form = new Form(game, () => /** @type {{ other?: number }} */ ({}));
  const [seat, { other }] = [owner ?? 0, form.draft];
  /** @type {[number, string][]} */
  const others = players[seat].others
    .filter((other) => other !== me)
    .map((other) => [other, players[other].name]);
  return form.sheet({
    title: say.page_swap_whose(players[seat]),
    body: oneOf(say.page_with, others, other, (other) => (form.draft.other = other)),
    next:
      other === undefined
        ? say.page_with_whose
        : () => form.save({ do: "swap", seats: [seat, other] }),
  });
}
