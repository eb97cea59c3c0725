// A turn, new or to be corrected: a question, an accusation, cards shown to all, or a private note.

import { openSheet } from "../state/route.js";
import { button, iconButton } from "../views/parts.js";
import { answersOf, blankAnswers } from "./answers.js";
import { fills, menu, oneOf, pickParts } from "./controls.js";
import { inquiry } from "./inquiry.js";
import { note, showing } from "./note.js";
import { Form } from "./sheet.js";
import { cardPrompt, showHint, suggestion } from "./suggestion.js";

/** @import { Notebook, Recorded } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Answers, Fields } from "./answers.js" */

const KINDS = { suggestion, inquiry, accusation, showing, note };

/**
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {{ turn?: number, at?: number, start?: Recorded }} which The turn to correct, or the
 *   number that a missed turn is to get, or a question to start from.
 */
export function turnForm(game, notebook, { turn, at, start }) {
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
  const before = notebook.turns.slice(0, (turn ?? at ?? Infinity) - 1);
  return form.sheet({
    title: turn ? `Correct turn ${turn}` : `Record turn ${before.length + 1}`,
    head: head(notebook, draft, before),
    body: fields,
    next: prompt || (typeof record === "string" ? record : save),
    hint:
      (isSuggestion && !turn && !at && showHint(notebook, draft)) || `Turn ${before.length + 1}`,
    tools: turn
      ? [
          iconButton("trash", "Delete this turn", () => form.save({ do: "remove", turn })),
          iconButton("move", "Move this turn", () => openSheet({ name: "place", turn }, game.text)),
        ]
      : isSuggestion && !at && notebook.form.most_shown > 1 && saveAndNext(game, record, save),
  });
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
    if (!(await save()) || game.slip || game.marks.ok?.solution) return;
    openSheet({ name: "turn" }, game.text);
  };
  return button("Save and next", goOn, { disabled: typeof record === "string" });
}

/**
 * Who, and what kind of turn. Both are mostly right already.
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @param {Notebook["turns"]} before
 */
function head(notebook, draft, before) {
  const question = blankAnswers(notebook, 0).kind;
  /** @type {[Answers["kind"], string][]} */
  const kinds = [
    [question, question === "suggestion" ? "suggests" : "asks"],
    ["accusation", "accuses"],
    ["showing", "shows everyone"],
    ["note", "My own note"],
  ];
  const changeAsker = (/** @type {number} */ asker) => {
    const shown = draft.shown?.some((show) => show.seat === asker) ? undefined : draft.shown;
    const asked = draft.asked === asker ? undefined : draft.asked;
    Object.assign(draft, { asker, shown, asked, passed: draft.passed?.length === 0 ? [] : null });
  };
  const changeKind = (/** @type {Answers["kind"]} */ kind) => {
    // Cards that the new form has no chip for could never be unpicked.
    const fits = notebook.deck.groups.every((part) => fills(draft.cards, part));
    const isKept = fits && kind !== "note" && kind !== "showing" && question === "suggestion";
    // A player accuses straight after their own suggestion.
    const last = before.at(-1)?.record;
    const isUntouched = draft.asker === (notebook.turns[before.length]?.due ?? notebook.next);
    if (kind === "accusation" && isUntouched && last?.kind === "suggestion")
      changeAsker(last.asker);
    Object.assign(draft, { kind, count: undefined, cards: isKept ? draft.cards : [] });
  };
  /** @type {[number, string][]} */
  const seats = notebook.players.map(({ name }, seat) => [seat, name]);
  return [
    draft.kind !== "note" && menu("Whose turn", seats, draft.asker, changeAsker),
    menu("Kind of turn", kinds, draft.kind, changeKind),
  ];
}

/**
 * @param {Notebook} notebook
 * @param {Answers} draft
 * @returns {Fields}
 */
function accusation(notebook, draft) {
  const { asker, cards, right } = draft;
  /** @type {[boolean, string][]} */
  const verdicts = [
    [false, "Wrong"],
    [true, "Right"],
  ];
  const fields = [
    pickParts(notebook, notebook.deck.groups, draft),
    oneOf("It was", verdicts, right, (right) => (draft.right = right)),
  ];
  const hasCards = notebook.deck.groups.every((part) => fills(cards, part));
  if (!hasCards) return { fields, record: "Pick the cards" };
  if (right === undefined) return { fields, record: "Wrong or right?" };
  return { fields, record: { kind: "accusation", asker, cards, right } };
}
