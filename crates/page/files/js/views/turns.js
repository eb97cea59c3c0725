// Every turn so far, newest first, and the gaps between them.

import { h } from "../dom.js";
import { story } from "../play/story.js";
import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { amend, closeSheets } from "../state/route.js";
import { icon } from "./icons.js";
import { badge, button, panel, turnNumber } from "./parts.js";
import { isAmong } from "./why.js";

/** @import { Edit, Recorded, WrittenTurn } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "./dialogs.js" */

/**
 * An edit that needs no form.
 * @param {Game} game
 * @param {Edit} edit
 */
export async function makeEdit(game, edit) {
  const { done = "", error } = await game.revise(edit);
  closeSheets();
  notify(error?.words ?? say.page_done({ edit: done }));
}

/** @param {WrittenTurn} turn */
export function said({ number, text, comment }) {
  const colon = text.lastIndexOf(":") + 1 || text.length;
  return [
    turnNumber(number),
    h(
      "span",
      {},
      text.slice(0, colon),
      h("b", {}, text.slice(colon)),
      comment && h("i.comment", {}, comment),
    ),
  ];
}

/** @param {Game} game */
export function turns(game) {
  const { notebook } = game;
  if (game.table) return story(game.table);
  const { conflict = [], repairs = [] } = game.slip ?? {};
  const row = (/** @type {WrittenTurn} */ turn) => {
    const isSuspect = isAmong(turn, conflict);
    const onclick = () => game.open({ name: "turn", turn: turn.number });
    return h(
      "li",
      { class: isSuspect && "suspect" },
      h("button", { onclick, "aria-haspopup": "dialog" }, said(turn), icon("edit")),
      isSuspect &&
        badge(isAmong(turn, repairs) ? say.page_could_be_slip : say.page_in_conflict, true),
    );
  };
  const tool = (/** @type {string} */ label, /** @type {"place" | "seats" | "text"} */ name) =>
    button(label, () => game.open({ name }));
  return panel(
    say.page_turns,
    h(
      "div.actions.tools",
      {},
      notebook.turns.length > 0 && tool(say.page_add_missed, "place"),
      tool(say.page_players_and_rules, "seats"),
      tool(say.page_edit_text, "text"),
    ),
    notebook.turns.length === 0
      ? h("p.hint", {}, say.page_no_turns)
      : h("ul.turns", {}, notebook.turns.map(row).reverse()),
  );
}

/**
 * Asks where a turn belongs.
 * @param {Game} game
 * @param {{ turn?: number, record?: Recorded }} which The turn to move, perhaps corrected.
 *   Without one, a turn that was missed.
 * @returns {SheetView}
 */
export function placeSheet(game, { turn, record }) {
  const { notebook } = game;
  const others = notebook.turns.filter(({ number }) => number !== turn);
  const gap = (/** @type {number} */ at) => {
    const put = () =>
      turn
        ? makeEdit(game, { do: "move", turn, to: at, record })
        : amend({ sheet: { name: "turn", at } });
    const where =
      at === 1 ? say.page_put_first : say.page_put_after({ turn: others[at - 2].number });
    return h("li.gap", {}, button(where, put, { icon: "plus", disabled: at === turn }));
  };
  const rows = others.flatMap((other, place) => [h("li", {}, said(other)), gap(place + 2)]);
  return {
    title: turn ? say.page_move_turn({ turn }) : say.page_where_was_it,
    body: h("ul.lines", {}, [gap(1), ...rows].reverse()),
  };
}
