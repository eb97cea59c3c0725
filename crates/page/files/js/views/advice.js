// What to do on my turn, the next best questions, and what the rivals know.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { make, openMove } from "../play/move.js";
import { say } from "../say.js";
import { offerFields, offerOf } from "./offer.js";
import { button, noAnswer, panel } from "./parts.js";
import { pawnFields, pawnOf } from "./pawn.js";

/** @import { Choice, Verdict } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/** @param {Game} game */
export function advice(game) {
  const { notebook } = game;
  const { me, outcome, text } = notebook;
  const only = (/** @type {string} */ words) => panel(say.page_what_to_do, h("p.hint", {}, words));
  if (me === null) return only(say.page_only_watching);
  if (game.isStuck) return only(say.page_mend_first);
  if (outcome) return only(say.page_game_over);
  /** @param {Choice} choice What takes it, if it can be played now. */
  const taking = ({ record, move }) => {
    if (!game.table) return record && (() => game.open({ name: "turn", start: record }));
    const hasForm = /^(ask|last|accuse) /.test(move ?? "");
    return move === null ? null : () => (hasForm ? openMove(game, move) : make(game, move));
  };

  const pawn = pawnOf(game);
  const reply = lookUp("advise", { notebook: text, ...offerOf(game, notebook), pawn });
  const [verdict, take] = [reply.ok, reply.ok && taking(reply.ok.choice)];
  const judgement = verdict && [
    h("p.conclusion", {}, verdict.choice.text),
    h("p", {}, verdict.reason),
    h("p.hint", {}, verdict.outlook),
    take && button(say.page_take_advice, take),
  ];
  const rivals = lookUp("rivals", { notebook: text });
  return h(
    "div.stack",
    {},
    panel(
      say.page_what_to_do,
      pawnFields(game, verdict),
      (game.table?.free ?? true) && offerFields(game, me),
      h("div.stack.judgement", { "aria-live": "polite" }, judgement ?? noAnswer(reply)),
    ),
    verdict && ranking(verdict, taking),
    panel(
      say.page_rivals,
      rivals.ok?.rivals.map((words) => h("p", {}, words)),
      rivals.ok ? h("p.hint", {}, rivals.ok.model) : noAnswer(rivals),
    ),
  );
}

/**
 * @param {Verdict} verdict
 * @param {(choice: Choice) => (() => unknown) | null} taking
 */
function ranking({ rooms, alternatives }, taking) {
  const [title, choices] =
    rooms.length > 1 ? [say.page_each_room, rooms] : [say.page_next_best, alternatives];
  const item = (/** @type {Choice} */ choice) => {
    const [{ text, bits }, onclick] = [choice, taking(choice)];
    const worth = bits !== null && say.page_bits({ bits: bits.toFixed(2) });
    const words = [h("b", {}, text), h("span.bits", {}, worth)];
    const props = { onclick, "aria-haspopup": "dialog" };
    return h("li", {}, onclick ? h("button", props, words) : h("div", {}, words));
  };
  const list = h("ol.questions", {}, choices.map(item));
  return choices.length > 0 && panel(title, list, h("p.hint", {}, say.page_bits_hint));
}
