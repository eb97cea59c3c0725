// A deck of one's own: which one a plan uses, its fields, and how it is kept.

import { h } from "../dom.js";
import { say } from "../say.js";
import { forgetDeck, freeTitle, isSameDeck, keepDeck, keptDeck, ownDecks } from "../state/decks.js";
import { draftOf, dropDraft } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { button, quietButton } from "../views/parts.js";
import { oneOf, stepper, textField } from "./controls.js";

/** @import { Catalogue, CustomGroup } from "../protocol.js" */
/** @import { OwnDeck } from "../state/decks.js" */
/** @import { Plan } from "./plan.js" */

/** @typedef {{ key: string, label: string, source: OwnDeck, isKept?: boolean }} Choice */

/**
 * The kept decks, the last game's if it is none of them, and an example to type over.
 * @param {Catalogue} catalogue
 * @param {Pick<Plan, "last">} plan
 * @returns {Choice[]}
 */
export function deckChoices({ turns }, { last }) {
  const kept = ownDecks();
  const deck = [
    { name: say.page_example_suspects, hidden: 1, cards: say.page_example_suspect_cards },
    { name: say.page_example_motives, hidden: 1, cards: say.page_example_motive_cards },
  ];
  const isNew = last && !kept.some((source) => isSameDeck(source, last));
  return [
    ...kept.map((it) => ({ key: `kept ${it.title}`, label: it.title, source: it, isKept: true })),
    ...(isNew ? [{ key: "last", label: say.page_last_deck, source: last }] : []),
    { key: "typed", label: say.page_custom_deck, source: { title: "", game: turns[0].game, deck } },
  ];
}

/**
 * Which choice the last game's deck is. One that is kept may have been corrected since.
 * @param {OwnDeck} last
 */
export function choiceFor(last) {
  const kept = keptDeck(last.title) ?? ownDecks().find((deck) => isSameDeck(deck, last));
  return kept ? `kept ${kept.title}` : "last";
}

/**
 * Gives the plan its chosen deck. Each choice has its own draft, so none wipes out another's.
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function takeDeck(catalogue, plan) {
  if (plan.own === null) return undefined;
  const choices = deckChoices(catalogue, plan);
  const choice = choices.find(({ key }) => key === plan.own) ?? choices[choices.length - 1];
  const draft = draftOf(`deck ${choice.key}`, JSON.stringify(choice.source), () => choice.source);
  Object.assign(plan, draft, { own: choice.key });
  return { ...choice, draft };
}

/**
 * The title of the plan's deck, and the way to keep it. Only a kept deck that was itself edited is
 * overwritten.
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function keeping(catalogue, plan) {
  const chosen = takeDeck(catalogue, plan);
  if (!chosen) return undefined;
  const { key, source, isKept, draft } = structuredClone(chosen);
  const isCorrection = isKept && draft.title.trim() === source.title;
  const title = isCorrection ? source.title : freeTitle(draft);
  const keep = () => {
    keepDeck({ ...draft, title });
    dropDraft(`deck ${key}`);
    const taken = draft.title.trim();
    if (taken && taken !== title) notify(say.page_deck_renamed({ taken, title }));
    if (isCorrection && !isSameDeck(draft, source)) {
      notify(say.page_deck_changed({ title }), () => keepDeck(source));
    }
  };
  return { title, keep };
}

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function deckFields(catalogue, plan) {
  const chosen = takeDeck(catalogue, plan);
  if (!chosen) return false;
  const { key, source, isKept, draft } = chosen;
  /** @type {[string, string][]} */
  const kinds = catalogue.turns.map(({ game, kind }) => [game, say.page_turn_kind({ kind })]);
  const chooseKind = (/** @type {string} */ game) => {
    draft.game = game;
    Object.assign(plan, { answers: null, suggestions: null, dice: null });
  };
  const add = () => draft.deck.push({ name: "", hidden: 1, cards: "" });
  const forget = () => {
    forgetDeck(source.title);
    notify(say.page_deck_forgotten(source), () => {
      keepDeck(source);
      plan.own = key;
    });
  };
  return [
    textField(say.page_deck_title, draft, "title", { placeholder: say.page_deck_title_hint }),
    oneOf(say.page_a_turn, kinds, draft.game, chooseKind),
    h("ul.groups.stack", {}, draft.deck.map(groupFields)),
    button(say.page_add_group, add, { icon: "plus" }),
    isKept && quietButton(say.page_forget_deck, forget),
  ];
}

/**
 * @param {CustomGroup} fields
 * @param {number} place
 * @param {CustomGroup[]} groups
 */
function groupFields(fields, place, groups) {
  const group = place + 1;
  const remove = () => {
    groups.splice(place, 1);
    notify(say.page_group_removed({ group }), () => groups.splice(place, 0, fields));
  };
  const heads = [
    h("span", {}, say.page_group({ group })),
    h("span.over-stepper", {}, say.page_hidden_cards),
  ];
  const label = (/** @type {string} */ step) => say.page_group_hidden({ step, group });
  const cards = { placeholder: say.page_group_cards_hint, rows: 2 };
  return h(
    "li",
    {},
    h("p.label.spread", {}, heads),
    h(
      "div.spread",
      {},
      textField(say.page_group_name({ group }), fields, "name", { placeholder: say.page_name }),
      stepper(label, fields.hidden, (hidden) => (fields.hidden = hidden)),
    ),
    textField(say.page_group_cards({ group }), fields, "cards", cards),
    groups.length > 1 && quietButton(say.page_remove_group({ group }), remove),
  );
}
