// A turn, new or to be corrected: a question, an accusation, cards shown to all, or a private note.

import { fills } from "../lists.js";
import { say } from "../say.js";
import { button, iconButton } from "../views/parts.js";
import { answersOf, blankAnswers } from "./answers.js";
import { byPlace, menu, oneOf, pickParts } from "./controls.js";
import { inquiry } from "./inquiry.js";
import { note, showing } from "./note.js";
import { Form } from "./sheet.js";
import { cardPrompt, showHint, suggestion } from "./suggestion.js";

/** @import { Notebook, Recorded } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Answers, Fields, Shown } from "./answers.js" */

const KINDS = { suggestion, inquiry, accusation, showing, note };

/**
 * @param {Game} game
 * @param {{ turn?: number, at?: number, start?: Recorded }} which The turn to correct, or the
 *   number that a missed turn is to get, or a question to start from.
 */
export function turnForm(game, { turn, at, start }) {
  const { notebook } = game;
  const form = new Form(game, () => {
    if (turn) return answersOf(notebook, notebook.turns[turn - 1].record);
    if (!start) return blankAnswers(notebook, notebook.turns[(at ?? 0) - 1]?.due ?? notebook.next);
    return { ...answersOf(notebook, start), shown: undefined, count: undefined, right: undefined };
  });
  const { draft } = form;
  const save = () => {
    const { record } = KINDS[draft.kind](notebook, draft, true);
    if (typeof record === "string") return undefined;
    return form.save(turn ? { do: "replace", turn, record } : { do: "insert", at, record });
  };
  const { fields, record } = KINDS[draft.kind](notebook, draft, Boolean(turn));
  const isSuggestion = draft.kind === "suggestion";
  // Where one card ends the turn, naming it saves a tap by saving the turn.
  const prompt = isSuggestion && cardPrompt(notebook, draft, turn ? undefined : save);
  const number = turn ?? at ?? notebook.turns.length + 1;
  return form.sheet({
    title: turn ? say.page_correct_turn({ turn }) : say.page_record_turn({ turn: number }),
    head: head(notebook, draft),
    body: fields,
    next: prompt || (typeof record === "string" ? record : save),
    hint:
      (isSuggestion && !turn && !at && showHint(notebook, draft)) ||
      say.page_turn({ turn: number }),
    tools: turn
      ? [
          iconButton("trash", say.page_delete_turn, () => form.save({ do: "remove", turn })),
          moveButton(game, turn, record),
        ]
      : isSuggestion && !at && notebook.form.most_shown > 1 && saveAndNext(game, record, save),
  });
}

/**
 * A correction in the form goes along. Without one, the turn's line stays as it was typed.
 * @param {Game} game
 * @param {number} turn
 * @param {Fields["record"]} record
 */
function moveButton(game, turn, record) {
  const { notebook } = game;
  const stored = answersOf(notebook, notebook.turns[turn - 1].record);
  const before = KINDS[stored.kind](notebook, stored, true).record;
  const isSame = JSON.stringify(record) === JSON.stringify(before);
  const corrected = isSame || typeof record === "string" ? undefined : record;
  const move = () => game.open({ name: "place", turn, record: corrected });
  return iconButton("move", say.page_move_this_turn, move, { disabled: !isSame && !corrected });
}

/**
 * Where several may show, going straight on to the next turn wins back a tap.
 * @param {Game} game
 * @param {Fields["record"]} record
 * @param {() => Promise<boolean> | undefined} save
 */
function saveAndNext(game, record, save) {
  const goOn = async () => {
    // The form would hide a slip, or the solution.
    if (!(await save()) || game.isStuck || game.proven.ok?.solution) return;
    game.open({ name: "turn" });
  };
  return button(say.page_save_and_next, goOn, { disabled: typeof record === "string" });
}

/**
 * Who, and what kind of turn. Both are mostly right already.
 * @param {Notebook} notebook
 * @param {Answers} draft
 */
function head(notebook, draft) {
  const question = blankAnswers(notebook, 0).kind;
  /** @type {[Answers["kind"], string][]} */
  const kinds = [
    [question, question === "suggestion" ? say.page_suggests : say.page_asks],
    ["accusation", say.page_accuses],
    ["showing", say.page_shows_everyone],
    ["note", say.page_own_note],
  ];
  const changeAsker = (/** @type {number} */ asker) => {
    // I saw a rival's card only because I was the one who asked.
    const unseen = (/** @type {Shown} */ show) =>
      show.seat === notebook.me || show.later ? show : { seat: show.seat };
    const isSelfShown = draft.shown?.some((show) => show.seat === asker);
    const shown = isSelfShown ? undefined : draft.shown?.map(unseen);
    const asked = draft.asked === asker ? undefined : draft.asked;
    Object.assign(draft, { asker, shown, asked, passed: draft.passed?.length === 0 ? [] : null });
  };
  const changeKind = (/** @type {Answers["kind"]} */ kind) => {
    // Cards that the new form has no chip for could never be unpicked.
    const fits = fills(draft.cards, notebook.deck.groups);
    const isKept = fits && kind !== "note" && kind !== "showing" && question === "suggestion";
    Object.assign(draft, { kind, count: undefined, cards: isKept ? draft.cards : [] });
  };
  const seats = byPlace(notebook.players.map(({ name }) => name));
  return [
    draft.kind !== "note" && menu(say.page_whose_turn, seats, draft.asker, changeAsker),
    menu(say.page_kind_of_turn, kinds, draft.kind, changeKind),
  ];
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @returns {Fields}
 */
function accusation(notebook, draft) {
  const { asker, cards, right } = draft;
  const isSecret = Boolean(draft.isSecret) && right === false && cards.length === 0;
  /** @type {[boolean | "secret", string][]} */
  const verdicts = [
    [false, say.page_wrong],
    [true, say.page_right],
    ["secret", say.page_secret],
  ];
  const judge = (/** @type {boolean | "secret"} */ verdict) => {
    const isSecret = verdict === "secret";
    Object.assign(draft, { isSecret, right: verdict === true, cards: isSecret ? [] : cards });
  };
  const fields = [
    pickParts(notebook, notebook.deck.groups, draft),
    oneOf(say.page_it_was, verdicts, isSecret ? "secret" : right, judge),
  ];
  const hasCards = fills(cards, notebook.deck.groups);
  if (!hasCards && !isSecret) return { fields, record: say.page_pick_cards };
  if (right === undefined) return { fields, record: say.page_wrong_or_right };
  return { fields, record: { kind: "accusation", asker, cards, right } };
}
