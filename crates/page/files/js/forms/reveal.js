// The hands as seen after the game.

import { isPending, lookUp } from "../engine.js";
import { isSame } from "../lists.js";
import { say } from "../say.js";
import { button, iconButton, noAnswer } from "../views/parts.js";
import { labelled, oneOf, pickAny } from "./controls.js";
import { Form } from "./sheet.js";

/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "../views/dialogs.js" */

/**
 * @param {Game} game
 * @param {number} owner
 * @returns {SheetView}
 */
export function revealForm(game, owner) {
  const { notebook } = game;
  const { deck, players, owners, reveals, hand, face_up: faceUp, header } = notebook;
  const isHidden = owner === owners.length - 1;
  const whose = players[owner] ? "player" : isHidden ? "hidden" : "down";
  const title = say.page_cards_of({ owner: whose, name: owners[owner] });
  const known = reveals.find((reveal) => reveal.owner === owner);
  const proven = lookUp("proven", { notebook: notebook.text, reveals: true });
  if (!known && isPending(proven)) return { title, body: noAnswer(proven) };

  const rows = proven.ok?.odds ?? [];
  const form = new Form(game, () => ({
    cards: known?.cards ?? [...rows.keys()].filter((card) => rows[card][owner] === 1),
  }));
  const { cards } = form.draft;
  const pile = isHidden ? deck.hidden : header.face_down;
  const { size = pile, most = pile } = players[owner] ?? {};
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
      players[owner] &&
        button(say.page_swap, () => game.open({ name: "swap", owner }), {
          icon: "move",
          disabled: !isSame(cards, known.cards),
        }),
    ],
  });
}

/**
 * For a hand that was put down under the wrong name.
 * @param {Game} game
 * @param {number} owner
 */
export function swapForm(game, owner) {
  const { players, me } = game.notebook;
  const form = new Form(game, () => /** @type {{ other?: number }} */ ({}));
  const { other } = form.draft;
  const rivals = players[owner].others.filter((seat) => seat !== me);
  const others = labelled(rivals, (seat) => players[seat].name);
  return form.sheet({
    title: say.page_swap_whose(players[owner]),
    body: oneOf(say.page_with, others, other, (other) => (form.draft.other = other)),
    next:
      other === undefined
        ? say.page_with_whose
        : () => form.save({ do: "swap", seats: [owner, other] }),
  });
}
