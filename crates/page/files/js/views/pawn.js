// Where I stand on the board. Unless I say so, the engine goes by my last suggestion.

import { labelled, menuField } from "../forms/controls.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";

/** @import { Notebook, Pawn, Verdict } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

const PIPS = 6;

/**
 * A room that I pick holds until I next suggest, and a roll for one turn only.
 * @param {Game} game
 * @param {Notebook} notebook
 */
function answers({ id, text }, { turns, me, deck, header }) {
  const mine = turns.filter(({ record }) => record.kind === "suggestion" && record.asker === me);
  const basis = JSON.stringify([deck.cards, mine.length, mine.at(-1)?.record.cards]);
  // The last group of a deck of one's own need not be rooms, so there none is assumed.
  /** @type {{ picked?: number | null, known?: number | null, arrived: boolean }} */
  const unsaid = { picked: header.deck.length > 0 ? null : undefined, arrived: false };
  return {
    room: draftOf(`room ${id}`, basis, () => unsaid),
    dice: draftOf("dice", text, () => ({ roll: /** @type {number | null} */ (null) })),
  };
}

/** @param {Notebook} notebook */
function hasRooms({ form, practice }) {
  return form.rooms.length > 0 && !practice;
}

/**
 * @param {Game} game
 * @returns {Pawn | null} With `null`, I may name any room.
 */
export function pawnOf(game) {
  const { notebook } = game;
  const { room, dice } = answers(game, notebook);
  if (!hasRooms(notebook) || room.picked === null) return null;
  return { room: room.picked ?? null, roll: dice.roll, arrived: room.arrived };
}

/**
 * @param {Game} game
 * @param {Verdict | undefined} verdict
 */
export function pawnFields(game, verdict) {
  const { notebook } = game;
  if (!hasRooms(notebook)) return false;
  const { form, deck } = notebook;
  const { room, dice } = answers(game, notebook);
  // It stays up while the next verdict is worked out.
  if (verdict) room.known = verdict.room;
  const at = room.picked === undefined ? (room.known ?? null) : room.picked;

  const rooms = labelled(form.rooms, (card) => deck.cards[card]);
  const enter = (/** @type {number | null} */ picked) => {
    Object.assign(room, { picked, arrived: true });
    dice.roll = null;
  };
  /** @type {[number | null | "here", string][]} */
  const moves = [
    ["here", say.page_suggest_here],
    [null, form.dice ? say.page_yet_to_roll : say.page_must_leave],
  ];
  for (let roll = form.dice ?? 1; roll <= PIPS * (form.dice ?? 0); roll += 1) {
    moves.push([roll, say.page_rolled({ roll })]);
  }
  const move = (/** @type {number | null | "here"} */ move) => {
    room.arrived = move === "here";
    dice.roll = move === "here" ? null : move;
  };
  return [
    menuField(say.page_i_am_in, [[null, say.page_any_room], ...rooms], at, enter),
    at !== null && menuField(say.page_and_i, moves, room.arrived ? "here" : dice.roll, move),
  ];
}
