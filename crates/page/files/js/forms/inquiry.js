// A question to one player, answered with a count: an inquiry card or a search.

import { fills, isSame, toggled } from "../lists.js";
import { say } from "../say.js";
import { quietButton } from "../views/parts.js";
import { chips, labelled, numbers, oneOf, pickAny, pickParts } from "./controls.js";

/** @import { Notebook, Topic } from "../protocol.js" */
/** @import { Answers, Fields } from "./answers.js" */

/**
 * Whom the question goes to, and what it is about.
 * @param {Notebook} notebook
 * @param {Answers} draft
 */
export function question(notebook, draft) {
  const { players, form } = notebook;
  const { asker, asked, cards } = draft;
  const topic = form.topics.find((topic) => isSame(topic.cards, cards));
  draft.isFreehand ??= form.topics.length === 0 || (cards.length > 0 && !topic);
  const hasCards = form.kind === "search" ? cards.length > 0 : fills(cards, form.parts);
  const others = labelled(players[asker].others, (seat) => players[seat].name);
  const fields = [
    oneOf(say.page_who_asked, others, asked, (seat) => (draft.asked = seat)),
    about(notebook, draft, topic),
  ];
  const missing = asked === undefined ? say.page_who_asked_due : !hasCards && say.page_about_what;
  return { fields, topic, hasCards, missing };
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @returns {Fields}
 */
export function inquiry(notebook, draft) {
  const { fields: asking, topic, hasCards, missing } = question(notebook, draft);
  const { asker, asked = 0, cards } = draft;
  // A reply belongs to its question.
  const put = String([asker, ...cards.toSorted()]);
  if ((draft.about ?? put) !== put) Object.assign(draft, { count: undefined, seen: [] });
  draft.about = put;

  const largest = Math.max(...notebook.players.map((player) => player.most));
  const most = Math.min(cards.length, largest);
  const isSeen = topic?.seen && (asker === notebook.me || draft.seen.length > 0);
  const seen = isSeen ? draft.seen.filter((card) => cards.includes(card)) : [];
  const count = seen.length || ((draft.count ?? Infinity) <= most ? draft.count : undefined);

  const seenOption = (/** @type {number} */ card) => ({
    label: notebook.deck.cards[card],
    isOn: seen.includes(card),
    pick: () => Object.assign(draft, { seen: toggled(seen, card), count: undefined }),
  });
  const setCount = (/** @type {number} */ count) => Object.assign(draft, { count, seen: [] });
  const fields = [
    asking,
    hasCards && oneOf(say.page_how_many_held, numbers(0, most), count, setCount),
    isSeen && chips(say.page_cards_seen, "checkbox", cards.map(seenOption)),
  ];
  if (missing) return { fields, record: missing };
  if (count === undefined)
    return { fields, record: isSeen ? say.page_which_cards : say.page_how_many };
  return { fields, record: { kind: "inquiry", asker, asked, cards, count, seen } };
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {Topic | undefined} chosen
 */
function about(notebook, draft, chosen) {
  const { kind, topics, parts } = notebook.form;
  const isSearch = kind === "search";
  const swap = () => Object.assign(draft, { isFreehand: !draft.isFreehand, cards: [] });
  const swapButton = (/** @type {string} */ label) => topics.length > 0 && quietButton(label, swap);
  if (draft.isFreehand) {
    const cards = isSearch ? pickAny(notebook.deck, draft) : pickParts(notebook, parts, draft);
    return [cards, swapButton(say.page_printed_cards)];
  }
  const printed = topics.map((topic) => ({
    label: topic.label,
    isOn: topic === chosen,
    pick: () => (draft.cards = topic.cards),
  }));
  return [
    isSearch ? traits(topics, draft, chosen) : chips(say.page_inquiry_card, "radio", printed),
    swapButton(say.page_one_by_one),
  ];
}

/**
 * Traits combine where the engine lists a search for them. Otherwise the newest replaces the one
 * that it clashes with.
 * @param {Topic[]} topics
 * @param {Answers} draft
 * @param {Topic | undefined} chosen
 */
function traits(topics, draft, chosen) {
  const now = chosen?.traits ?? [];
  const option = (/** @type {string} */ trait) => {
    const isOn = now.includes(trait);
    const tries = isOn
      ? [now.filter((other) => other !== trait)]
      : [...now.map((kept) => [kept, trait]).reverse(), [trait]];
    const found = tries.map((wanted) => topics.find((topic) => isSame(topic.traits, wanted)));
    return { label: trait, isOn, pick: () => (draft.cards = found.find(Boolean)?.cards ?? []) };
  };
  const all = new Set(topics.flatMap((topic) => topic.traits));
  return chips(say.page_traits, "checkbox", [...all].map(option));
}
