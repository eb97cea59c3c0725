// Narrows the advice to what the cards on the table allow.

import { h } from "../dom.js";
import { chips, pickParts } from "../forms/controls.js";
import { ascending, fills, toggled } from "../lists.js";
import { say } from "../say.js";
import { draftOf, dropDraft } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { button, fold, quietButton } from "./parts.js";

/** @import { Notebook } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * What is stored, less any card or seat that an edit has since taken away.
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function offerOf({ extras }, { deck, players, me }) {
  const { offer, seats } = extras;
  const topics = offer.flatMap(({ topics }) => topics);
  return {
    topics: topics.filter((cards) => cards.every((card) => card < deck.cards.length)),
    seats: seats.filter((seat) => seat < players.length && seat !== me),
  };
}

/**
 * @param {Game} game
 * @param {number} me
 */
export function offerFields(game, me) {
  const { notebook } = game;
  const { form, players } = notebook;
  const { seats } = offerOf(game, notebook);
  const opponents = players[me].others.map((seat) => ({
    label: players[seat].name,
    isOn: seats.includes(seat),
    pick: () => game.set({ seats: toggled(seats, seat) }),
  }));
  return [
    form.topics.length > 0 && onOffer(game),
    form.kind !== "suggestion" &&
      chips(say.page_only_ask, "checkbox", opponents, { isFlowing: true }),
  ];
}

/** @param {Game} game */
function onOffer(game) {
  const { notebook } = game;
  const { form, deck } = notebook;
  const { offer } = game.extras;
  const printed = form.topics.map(({ label, cards }) => ({ name: label, topics: [cards] }));
  const known = [...printed, ...form.choices];
  const others = offer.filter(({ name }) => !known.some((card) => card.name === name));
  const without = (/** @type {string} */ name) => offer.filter((card) => card.name !== name);
  const options = [...known, ...others].map((card) => {
    const isOn = without(card.name).length < offer.length;
    const pick = () => game.set({ offer: isOn ? without(card.name) : [...offer, card] });
    return { label: card.name, isOn, pick };
  });

  // Printings differ, so an inquiry card may have any letters.
  const draft = draftOf("offer", game.id, () => ({ cards: /** @type {number[]} */ ([]) }));
  const add = () => {
    const cards = ascending(draft.cards);
    const name = cards.map((card) => deck.cards[card]).join("");
    game.set({ offer: [...without(name), { name, topics: [cards] }] });
    dropDraft("offer");
  };
  const isWhole = fills(draft.cards, form.parts);
  const names = offer.map(({ name }) => name).join(", ");
  const clear = () => {
    game.set({ offer: [] });
    if (offer.length > 0) notify(say.page_offer_cleared, () => game.set({ offer }));
  };
  return fold(
    [say.page_on_offer, " ", h("b", {}, names || say.page_every_card)],
    chips(say.page_cards_on_offer, "checkbox", options),
    form.kind === "inquiry" &&
      fold(
        say.page_not_listed,
        pickParts(notebook, form.parts, draft),
        button(say.page_add_to_offer, add, { disabled: !isWhole }),
      ),
    quietButton(say.page_clear, clear),
  );
}
