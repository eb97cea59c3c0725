// A suggestion, and who showed a card. Who passed follows from the rules, and is not asked.

import { lookUp } from "../engine.js";
import { ascending, fills } from "../lists.js";
import { say } from "../say.js";
import { chips, pickParts } from "./controls.js";

/** @import { Notebook } from "../protocol.js" */
/** @import { Answers, Fields, Shown } from "./answers.js" */
/** @import { Prompt } from "./sheet.js" */

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {boolean} isCorrection
 * @returns {Fields}
 */
export function suggestion(notebook, draft, isCorrection) {
  const { asker, cards, passed } = draft;
  const isReady = fills(draft.cards, notebook.form.parts);
  const isAnswered = (/** @type {Shown} */ show) => cardOf(draft, show) !== undefined;
  const fields = [
    pickParts(notebook, notebook.form.parts, draft),
    showers(notebook, draft),
    isReady &&
      draft.shown
        ?.filter((show) => (isPrivy(notebook, draft, show) ? isAnswered(show) : isCorrection))
        .map((show) => whichCard(notebook, draft, show)),
  ];
  if (!isReady) return { fields, record: say.page_pick_cards };
  if (!draft.shown) return { fields, record: say.page_who_showed_due };
  const shown = draft.shown.map((show) => {
    const [first, second] = candidates(notebook, draft, show);
    const only = show.seat === notebook.me && second === undefined ? first : null;
    const card = cardOf(draft, show) ?? only ?? null;
    return { seat: show.seat, card, later: Boolean(show.later) && !isPrivy(notebook, draft, show) };
  });
  return { fields, record: { kind: "suggestion", asker, cards, shown, passed } };
}

/**
 * Asks for the first card that I saw and have not named.
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {(() => unknown) | undefined} save
 * @returns {Prompt | undefined}
 */
export function cardPrompt(notebook, draft, save) {
  const { deck, players, me, form } = notebook;
  const show = draft.shown?.find(
    (show) =>
      isPrivy(notebook, draft, show) &&
      cardOf(draft, show) === undefined &&
      (show.seat !== me || candidates(notebook, draft, show).length > 1),
  );
  if (!show || !fills(draft.cards, notebook.form.parts)) return undefined;
  const answers = [...candidates(notebook, draft, show), null].map((card) => ({
    label: card === null ? say.page_not_sure : deck.cards[card],
    pick: () => {
      show.card = card;
      return form.most_shown === 1 && save?.();
    },
  }));
  const { name } = players[show.seat];
  return { question: say.page_which_shown({ you: show.seat === me, name }), answers };
}

/**
 * Which card to show, if the question comes to me and I have a choice.
 * @param {Notebook} notebook
 * @param {Answers} draft
 */
export function showHint(notebook, draft) {
  const { asker, cards } = draft;
  const mine = cards.filter((card) => notebook.hand.includes(card));
  if (asker === notebook.me || mine.length < 2 || !fills(draft.cards, notebook.form.parts))
    return undefined;
  return lookUp("show", { notebook: notebook.text, to: asker, cards: ascending(cards) }).ok?.words;
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {Shown} show
 */
function isPrivy({ me }, { asker }, { seat }) {
  return me === asker || me === seat;
}

/**
 * The answer to "which card", unless that card is no longer among those suggested.
 * @param {Answers} draft
 * @param {Shown} show
 */
function cardOf({ cards }, { card }) {
  return card === null ? null : cards.find((other) => other === card);
}

/**
 * The cards that could have been shown. If none could, the slip is for the engine to explain.
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {Shown} show
 */
function candidates({ me, hand }, { cards }, { seat }) {
  return ascending(cards.filter((card) => hand.includes(card) === (seat === me)));
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 */
function showers({ players, form }, draft) {
  const [shown, isSingle] = [draft.shown ?? [], form.most_shown === 1];
  const { others } = players[draft.asker];
  const answer = (/** @type {Shown[] | undefined} */ shown, /** @type {[] | null} */ passed) =>
    Object.assign(draft, { shown, passed });
  const options = others.map((seat) => {
    const rest = shown.filter((show) => show.seat !== seat);
    const isOn = rest.length < shown.length;
    const pick = () => {
      if (isOn) answer(rest.length > 0 ? rest : undefined, null);
      else answer([...(isSingle ? [] : rest), { seat }], null);
    };
    return { label: players[seat].name, isOn, pick };
  });
  // A typed line may record a few passes and no more, which is neither of these.
  const silence = (/** @type {string} */ label, /** @type {[] | null} */ passed) => {
    const isOn = draft.shown?.length === 0 && draft.passed?.length === passed?.length;
    return { label, isOn, pick: () => (isOn ? answer(undefined, null) : answer([], passed)) };
  };
  const all = [...options, silence(say.page_nobody, null), silence(say.page_missed_it, [])];
  return chips(say.page_who_showed, isSingle ? "radio" : "checkbox", all, { isFlowing: true });
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {Shown} show
 */
function whichCard(notebook, draft, show) {
  const chosen = cardOf(draft, show) ?? null;
  // A card that is already written down keeps its meaning.
  const later = !isPrivy(notebook, draft, show) && (chosen === null || Boolean(show.later));
  const options = [...ascending(draft.cards), null].map((card) => ({
    label: card === null ? say.page_not_sure : notebook.deck.cards[card],
    isOn: card === chosen,
    pick: () => Object.assign(show, { card, later }),
  }));
  const { name } = notebook.players[show.seat];
  return chips(say.page_showed({ later, name }), "radio", options, { isFlowing: true });
}
