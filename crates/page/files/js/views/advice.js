// What to do on my turn, the next best questions, and what the rivals know.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { openSheet } from "../state/route.js";
import { offerFields, offerOf } from "./offer.js";
import { button, noAnswer, panel } from "./parts.js";
import { pawnFields, pawnOf } from "./pawn.js";

/** @import { Choice, Notebook, Recorded, Verdict } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function advice(game, notebook) {
  const { me, outcome, text } = notebook;
  const only = (/** @type {string} */ words) => panel(say.page_what_to_do, h("p.hint", {}, words));
  if (me === null) return only(say.page_only_watching);
  if (game.isStuck) return only(say.page_mend_first);
  if (outcome) return only(say.page_game_over);
  const take = (/** @type {Recorded} */ start) => {
    const due = notebook.practice?.due;
    const isDue = due?.kind === "ask" || (due?.kind === "accuse" && start.kind === "accusation");
    if (due && !isDue) notify(due.text);
    else openSheet({ name: due ? "move" : "turn", start }, game.text);
  };

  const pawn = pawnOf(game, notebook);
  const reply = lookUp("advise", { notebook: text, ...offerOf(game, notebook), pawn });
  const [verdict, record] = [reply.ok, reply.ok?.choice.record];
  const judgement = verdict && [
    h("p.conclusion", {}, verdict.choice.text),
    h("p", {}, verdict.reason),
    h("p.hint", {}, verdict.outlook),
    record && button(say.page_take_advice, () => take(record)),
  ];
  const rivals = lookUp("rivals", { notebook: text });
  return h(
    "div.stack",
    {},
    panel(
      say.page_what_to_do,
      pawnFields(game, notebook, verdict),
      offerFields(game, notebook, me),
      h("div.stack.judgement", { "aria-live": "polite" }, judgement ?? noAnswer(reply)),
    ),
    verdict && ranking(verdict, take),
    panel(
      say.page_rivals,
      rivals.ok?.rivals.map((words) => h("p", {}, words)),
      rivals.ok ? h("p.hint", {}, rivals.ok.model) : noAnswer(rivals),
    ),
  );
}

/**
 * @param {Verdict} verdict
 * @param {(record: Recorded) => void} take
 */
function ranking({ rooms, alternatives }, take) {
  const [title, choices] =
    rooms.length > 1 ? [say.page_each_room, rooms] : [say.page_next_best, alternatives];
  const item = (/** @type {Choice} */ { text, bits, record }) => {
    const worth = bits !== null && say.page_bits({ bits: bits.toFixed(2) });
    const words = [h("b", {}, text), h("span.bits", {}, worth)];
    const props = { onclick: () => record && take(record), "aria-haspopup": "dialog" };
    return h("li", {}, record ? h("button", props, words) : h("div", {}, words));
  };
  const list = h("ol.questions", {}, choices.map(item));
  return choices.length > 0 && panel(title, list, h("p.hint", {}, say.page_bits_hint));
}
