// What the dock tells and offers in a game that is dealt here.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { openSheet, showTab } from "../state/route.js";
import { button, dueButton } from "../views/parts.js";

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
  openSheet({ name: "move", start }, game.text);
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
 * What came of my last move, and what is due. Both stay in view whatever the tab and the scroll.
 * @param {Game} game
 * @param {TableReport} table
 */
export function news(game, { story, me, task, status }) {
  const mine = story.findLast(({ seat }) => seat === me);
  const isMidTurn = task?.kind === "walk" || task?.kind === "show";
  return h(
    "div.strip.news-strip",
    { role: "status", class: task && "calling" },
    h(
      "span",
      {},
      mine && !isMidTurn && h("span.reply", {}, mine.text, " "),
      h("b", {}, task?.text ?? status),
      " ",
      task?.kind === "show" && game.isAdvised && showHint(game),
    ),
  );
}

/** @param {Game} game In practice, the notebook ends with the suggestion that waits for my card. */
function showHint(game) {
  const waiting = game.reading.ok?.turns.at(-1)?.record;
  if (waiting?.kind !== "suggestion" || waiting.shown.length > 0) return false;
  return lookUp("show", { notebook: game.text, to: waiting.asker, cards: waiting.cards }).ok?.words;
}

/**
 * @param {Game} game
 * @param {TableReport} table
 */
export function moveButtons(game, { task, due, seats }) {
  if (game.isChanging) return dueButton(say.page_others_playing);
  if (!task) return dueButton(say.page_waiting_for({ name: seats[due ?? 0].name }));
  const direct = (/** @type {MoveReport} */ { move, text, kind }) =>
    button(text, () => make(game, move), {
      class: kind === "roll" || kind === "wait" ? "primary" : "answer",
    });
  const form = (/** @type {string} */ label) =>
    button(label, () => openMove(game), { class: "primary" });
  const isWalk = movesOf(task, "walk").length > 0;
  return [
    task.may_accuse && !mayAsk(task) && button(say.page_accuse, () => openMove(game, "accuse")),
    movesOf(task, "passage", "stay", "show").map(direct),
    movesOf(task, "roll", "wait").map(direct),
    isWalk && form(say.page_choose_room),
    mayAsk(task) && form(say.page_take_turn),
  ];
}
