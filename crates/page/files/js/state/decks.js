// Decks that were typed in, each kept under its title for later games.

import { say } from "../say.js";
import { keysAfter, readRecord, write } from "./storage.js";

/** @import { CustomGroup } from "../protocol.js" */

/** @typedef {{ title: string, game: string, deck: CustomGroup[] }} OwnDeck */

/** @returns {OwnDeck[]} */
export function ownDecks() {
  const titles = keysAfter("deck.").sort();
  return titles.map((title) => readRecord(`deck.${title}`, { title, game: "", deck: [] }));
}

/** @param {string} title */
export function keptDeck(title) {
  return ownDecks().find((deck) => deck.title === title);
}

/** @param {OwnDeck} deck */
export function keepDeck({ title, game, deck }) {
  write(`deck.${title}`, JSON.stringify({ game, deck }));
}

/** @param {string} title */
export function forgetDeck(title) {
  write(`deck.${title}`, null);
}

/**
 * Whether two decks differ only in their titles and in how their cards were typed.
 * @param {OwnDeck} one
 * @param {OwnDeck} other
 */
export function isSameDeck(one, other) {
  const split = (/** @type {string} */ cards) => cards.split(/[,\r\n]/).map((card) => card.trim());
  const [these, those] = [one, other].map(({ game, deck }) => {
    const groups = deck.map((it) => [it.name.trim(), it.hidden, split(it.cards).filter(Boolean)]);
    return JSON.stringify([game, groups]);
  });
  return these === those;
}

/**
 * The title under which keeping this deck overwrites no other.
 * @param {OwnDeck} deck
 */
export function freeTitle(deck) {
  const wanted = deck.title.trim() || say.page_my_deck;
  for (let number = 1; ; number += 1) {
    const title = number === 1 ? wanted : say.page_numbered_deck({ title: wanted, number });
    const kept = keptDeck(title);
    if (!kept || isSameDeck(kept, deck)) return title;
  }
}
