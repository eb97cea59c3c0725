// The form for a walk, a question or an accusation of mine.

import { h } from "../dom.js";
import { blankAnswers } from "../forms/answers.js";
import { chips, menu, oneOf, pickParts } from "../forms/controls.js";
import { question } from "../forms/inquiry.js";
import { Form } from "../forms/sheet.js";
import { ascending, fills, isSame } from "../lists.js";
import { say } from "../say.js";
import { showTab } from "../state/route.js";
import { button } from "../views/parts.js";
import { clearedOn, paperOf } from "../views/pencil.js";
import { mayAsk, movesOf } from "./move.js";

/** @import { Answers } from "../forms/answers.js" */
/** @import { MoveReport, TableReport, TaskReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/** @typedef {Answers & { verb: string }} Draft */

/** @param {string} move Such as `ask 0,2,11 of 1`, or only its start. */
function partsOf(move) {
  const [verb, cards, , asked] = move.split(" ");
  return {
    verb,
    cards: cards ? cards.split(",").map(Number) : [],
    asked: asked ? Number(asked) : undefined,
  };
}

/** @param {Draft} draft */
function moveOf({ verb, cards, asked }) {
  const whom = verb === "accuse" || asked === undefined ? "" : ` of ${asked}`;
  return `${verb} ${ascending(cards)}${whom}`;
}

/**
 * A question among those on offer.
 * @param {TableReport} table
 * @param {MoveReport[]} moves
 * @param {Draft} draft
 */
function offered({ seats }, moves, draft) {
  const isPicked = (/** @type {MoveReport} */ { cards }) => isSame(cards, draft.cards);
  const topics = [...new Map(moves.map((move) => [move.about, move])).values()].map((move) => ({
    label: move.about,
    isOn: isPicked(move),
    pick: () => (draft.cards = move.cards),
  }));
  const fitting = moves.filter(isPicked);
  const whom = [...new Set(moves.map(({ asked }) => asked ?? 0))].sort().map((seat) => ({
    label: seats[seat].name,
    isOn: seat === draft.asked,
    isOff: fitting.length > 0 && !fitting.some(({ asked }) => asked === seat),
    pick: () => (draft.asked = seat),
  }));
  const isWhole = fitting.some(({ asked }) => asked === draft.asked);
  return {
    fields: [
      chips(say.page_cards_on_offer, "radio", topics, { isFlowing: true }),
      chips(say.page_whom_to_ask, "radio", whom, { isFlowing: true }),
    ],
    missing: fitting.length === 0 ? say.page_about_what : !isWhole && say.page_whom_to_ask_due,
  };
}

/**
 * @param {Game} game
 * @param {TableReport} table
 * @param {TaskReport} task
 * @param {Draft} draft
 */
function fieldsOf(game, table, task, draft) {
  const { notebook } = game;
  const isAccusation = draft.verb === "accuse";
  const listed = movesOf(task, draft.verb === "last" ? "last" : "ask");
  if (!isAccusation && listed.length > 0) return offered(table, listed, draft);
  if (!isAccusation && draft.kind === "inquiry") return question(notebook, draft);
  const fixed = isAccusation ? [] : (task.compose ?? []);
  const parts = isAccusation ? notebook.deck.groups : notebook.form.parts;
  const open = parts.filter((part) => !fills(fixed, [part]));
  draft.cards = [...new Set([...draft.cards, ...fixed])];
  const room = (/** @type {number} */ card) =>
    oneOf(say.page_i_am_in, [[card, notebook.deck.cards[card]]], card, () => {});
  // The form lies over the grid, so it brings along what the grid has ruled out.
  const cleared = game.showsMarks
    ? clearedOn(notebook, paperOf(game))
    : [...notebook.deck.cards.keys()].filter((card) => game.proven.ok?.odds[card].at(-1) === 0);
  return {
    fields: [
      fixed.map(room),
      pickParts(notebook, open, draft, cleared),
      cleared.length > notebook.hand.length && h("p.hint", {}, say.page_crosses),
    ],
    missing: !fills(draft.cards, parts) && say.page_pick_cards,
  };
}

/**
 * @param {Game} game
 * @param {string} start
 */
export function moveForm(game, start = "ask") {
  const { notebook } = game;
  const { table } = game;
  const task = table?.task;
  if (!task) return undefined;
  const blank = () => ({
    ...blankAnswers(notebook, table.me),
    ...partsOf(start),
    isGivingUp: false,
  });
  const form = new Form(game, blank);
  const { draft } = form;
  const make = (/** @type {string} */ move) => () => form.saveBy(() => game.play(move));

  const walks = draft.verb === "accuse" ? [] : movesOf(task, "walk");
  if (walks.length > 0) {
    const far = (/** @type {MoveReport} */ { cards, left }) =>
      table.board?.reach.includes(cards[0]) ? 0 : left || Infinity;
    const walk = (/** @type {MoveReport} */ move) =>
      button(move.text, make(move.move), { class: far(move) === 0 && "answer" });
    const body = h(
      "div.walks",
      {},
      walks.toSorted((one, other) => far(one) - far(other)).map(walk),
    );
    return {
      ...form.sheet({ title: say.page_choose_room, body, next: "", isLow: true }),
      foot: task.text,
    };
  }

  const isAccusation = draft.verb === "accuse";
  const { fields, missing } = fieldsOf(game, table, task, draft);
  const [asking, iAsk] =
    draft.kind === "suggestion"
      ? [say.page_suggest, say.page_i_suggest]
      : [say.page_ask, say.page_i_ask];
  /** @type {[string, string][]} */
  const verbs = [["ask", iAsk]];
  if (movesOf(task, "last").length > 0) verbs.push(["last", say.page_last_question]);
  if (task.may_accuse) verbs.push(["accuse", say.page_i_accuse]);
  const change = (/** @type {string} */ verb) =>
    Object.assign(draft, { verb, cards: [], isGivingUp: false });
  const givingUp = {
    question: say.page_really_give_up,
    answers: [
      { label: say.page_play_on, pick: () => (draft.isGivingUp = false) },
      { label: say.page_give_up, pick: make("resign") },
    ],
  };
  const isAlone = notebook.practice !== null;
  const stake = isAlone ? say.page_wrong_ends : say.page_wrong_is_out;
  return form.sheet({
    title: isAccusation ? say.page_my_accusation : say.page_my_turn,
    head:
      mayAsk(task) && verbs.length > 1 && menu(say.page_kind_of_turn, verbs, draft.verb, change),
    body: fields,
    isLow: true,
    hint: isAccusation ? !draft.isGivingUp && stake : draft.verb === "last" && say.page_then_accuse,
    tools: isAccusation
      ? isAlone && button(say.page_give_up, () => (draft.isGivingUp = true))
      : game.isAdvised && button(say.page_hint, () => showTab("ask")),
    verb: isAccusation ? say.page_accuse : asking,
    next: draft.isGivingUp ? givingUp : missing || make(moveOf(draft)),
  });
}
