// What is nobody's turn: cards shown to everyone, and what I alone learned.

import { say } from "../say.js";
import { byPlace, numbers, oneOf, pickAny } from "./controls.js";

/** @import { Notebook } from "../protocol.js" */
/** @import { Answers, Fields } from "./answers.js" */

/** @type {[Answers["relation"], string][]} */
const RELATIONS = [
  ["has", say.page_has],
  ["lacks", say.page_lacks],
  ["exactly", say.page_exactly],
  ["least", say.page_at_least],
  ["most", say.page_at_most],
];

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @returns {Fields}
 */
export function showing({ deck }, draft) {
  const { asker, cards } = draft;
  const fields = pickAny(deck, draft);
  return { fields, record: cards.length ? { kind: "showing", asker, cards } : say.page_pick_cards };
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @returns {Fields}
 */
export function note({ owners, deck }, draft) {
  const { owner, relation, cards } = draft;
  const [all, isCounted] = [cards.length, relation !== "has" && relation !== "lacks"];
  const count = Math.min(draft.count ?? 1, all);
  const fields = [
    oneOf(say.page_i_learned, byPlace(owners), owner, (owner) => (draft.owner = owner)),
    oneOf(say.page_holds, RELATIONS, relation, (relation) => (draft.relation = relation)),
    pickAny(deck, draft),
    isCounted &&
      all > 0 &&
      oneOf(say.page_how_many_of_them, numbers(0, all), count, (count) => (draft.count = count)),
  ];
  if (owner === undefined) return { fields, record: say.page_about_whom };
  if (all === 0) return { fields, record: say.page_pick_cards };
  const bounds = {
    has: [all, all],
    lacks: [0, 0],
    exactly: [count, count],
    least: [count, all],
    most: [0, count],
  };
  const [least, most] = bounds[relation];
  return { fields, record: { kind: "note", owner, cards, least, most } };
}
