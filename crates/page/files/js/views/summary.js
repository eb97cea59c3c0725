// Where the case stands: the likeliest solution and the last turn's news, or the contradiction.

import { h } from "../dom.js";
import { say } from "../say.js";
import { conflict, doubts } from "./conflict.js";
import { icon } from "./icons.js";
import { badge, cardRow, noAnswer } from "./parts.js";

/** @import { Odds } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/** @param {Game} game */
export function summary(game) {
  const { notebook } = game;
  if (notebook.doubts.length > 0) return doubts(game);
  if (game.slip) return conflict(game, game.slip);
  const { odds } = game;
  const isPartial = odds.error && game.proven.ok;
  return h(
    "section.panel.summary",
    { "aria-label": say.page_standing, class: odds.ok?.solution && "solved" },
    h("div.verdict", { "aria-live": "polite" }, odds.ok ? verdict(odds.ok) : noAnswer(odds)),
    isPartial && h("p.hint", {}, say.page_no_odds),
    odds.error && !odds.error.isLost && !isPartial && noAnswer(game.proven),
    !game.table && news(game),
  );
}

/** @param {Odds} odds */
function verdict({ solution, headline, precision, likeliest, is_estimate: isEstimate, model }) {
  if (solution) {
    return [
      h("h2.stamp", {}, icon("check"), say.page_solved),
      cardRow(solution.cards),
      h("p.hint", {}, solution.caution),
    ];
  }
  const [best, ...rest] = likeliest;
  const other = (/** @type {typeof best} */ { cards, percent }) =>
    h("li.spread", {}, cards.join(", "), h("b", {}, percent));
  return [
    h(
      "div.spread",
      {},
      h("h2.label", {}, headline),
      badge(precision, isEstimate || model !== null),
    ),
    h(
      "details.likeliest",
      {},
      h("summary", {}, h("span.best", {}, best.cards.join(", ")), h("b.chance", {}, best.percent)),
      h("ul", {}, rest.map(other)),
      model && h("p.hint", {}, model),
    ),
  ];
}

/** @param {Game} game */
function news(game) {
  const { notebook } = game;
  const last = notebook.turns.at(-1);
  if (!last) return h("p.news.hint", {}, say.page_record_every_turn);
  const told = h("span.learned", { "aria-live": "polite" }, game.lastTurn?.news);
  return h(
    "details.news",
    {},
    h(
      "summary",
      {},
      h("span", {}, h("span.label", {}, say.page_turn({ turn: last.number })), " ", told),
    ),
    h("p.hint", {}, last.text),
  );
}
