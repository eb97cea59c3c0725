// The moves that the dock offers in a game that is dealt here.

import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { showTab } from "../state/route.js";
import { button, dueButton, mainButton } from "../views/parts.js";

/** @import { MoveReport, TableReport, TaskReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * Makes a move that needs no form.
 * @param {Game} game
 * @param {string} move
 */
export async function make(game, move) {
  if (game.isChanging) return;
  const { error } = await game.play(move);
  notify(error?.words ?? "");
  if (error) return;
  // The roll is seen on the map.
  if (game.table?.ending || move === "roll") {
    showTab(game.table?.ending ? "review" : undefined);
    scrollTo(0, 0);
  }
}

/**
 * @param {Game} game
 * @param {string} [start] A move, or the start of one, to fill the form with.
 */
export function openMove(game, start) {
  game.open({ name: "move", start });
}

/**
 * @param {TaskReport | null} task
 * @param {MoveReport["kind"][]} kinds
 */
export function movesOf(task, ...kinds) {
  return task?.moves.filter(({ kind }) => kinds.includes(kind)) ?? [];
}

/** @param {TaskReport} task */
export function mayAsk(task) {
  return task.compose !== null || movesOf(task, "ask", "last").length > 0;
}

/**
 * @param {Game} game
 * @param {TableReport} table
 */
export function moveButtons(game, { task, status }) {
  if (game.isChanging) return dueButton(say.page_others_playing);
  if (!task) return dueButton(status);
  const direct = (/** @type {MoveReport} */ { move, text, kind }) =>
    button(text, () => make(game, move), {
      class: kind === "roll" || kind === "wait" ? "primary" : "answer",
    });
  const form = (/** @type {string} */ label) => mainButton(label, () => openMove(game));
  const isWalk = movesOf(task, "walk").length > 0;
  return [
    task.may_accuse && !mayAsk(task) && button(say.page_accuse, () => openMove(game, "accuse")),
    movesOf(task, "passage", "stay", "show").map(direct),
    movesOf(task, "roll", "wait").map(direct),
    isWalk && form(say.page_choose_room),
    mayAsk(task) && form(say.page_take_turn),
  ];
}
