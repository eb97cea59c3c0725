// After the game: who could have known first, what I missed, and the hands.

import { h } from "../dom.js";
import { isPending, lookUp } from "../engine.js";
import { say } from "../say.js";
import { here } from "../state/route.js";
import { chart, swatch } from "./chart.js";
import { coaching } from "./coach.js";
import { conflict } from "./conflict.js";
import { button, cardRow, noAnswer, panel, warning } from "./parts.js";

/** @import { Review } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/** @param {Game} game */
export function review(game) {
  const { notebook } = game;
  if (notebook.doubts.length > 0)
    return panel(say.page_review, h("p.hint", {}, say.page_mend_first));
  if (notebook.bad_reveal) {
    const mend = () => game.open({ name: "text" });
    return panel(
      say.page_review,
      warning(notebook.bad_reveal.words),
      button(say.page_mend_text, mend),
    );
  }
  const proven = lookUp("proven", { notebook: game.text, reveals: true });
  const reply = lookUp("review", { notebook: game.text });
  const { ok, error } = reply;
  // What comes is put above the hands, which must not move under the thumb.
  if (isPending(reply)) return panel(say.page_review, noAnswer(reply));
  const isSlip = Boolean(error?.conflict?.length);
  const isRefused = error && !error.isLost && !error.isStopped;
  const isCoached = notebook.me !== null && !isSlip && Boolean(ok || notebook.outcome);
  const coach = isCoached && game.coaching;
  return h(
    "div.stack",
    {},
    // A slip among the turns alone is already shown above.
    error && isSlip && !game.slip && conflict(game, error),
    ok && hindsight(ok),
    ok && coach && coaching(coach, true),
    game.extras.marks && button(say.page_check_marks, () => game.open({ name: "check" })),
    !(ok && coach && isPending(coach)) &&
      panel(
        say.page_hands,
        !ok && h("p", {}, say.page_invitation),
        hands(game, proven.ok?.odds ?? []),
        !ok && !isSlip && (isRefused ? h("p.hint", {}, error.words) : noAnswer(reply)),
      ),
    !ok && coach && coaching(coach, false),
  );
}

/** @param {Review} review */
function hindsight(review) {
  const verdicts = review.verdicts.map((verdict, seat) =>
    h("li", {}, swatch(review.chart, seat), h("span", {}, verdict)),
  );
  return panel(
    say.page_could_have_known,
    h("p.conclusion", {}, review.first),
    cardRow(review.solution),
    h("ul.verdicts", {}, verdicts),
    chart(review.chart, here().marked),
  );
}

/**
 * @param {Game} game
 * @param {(number | null)[][]} proven
 */
function hands(game, proven) {
  const { owners, reveals, deck, me } = game.notebook;
  const hand = (/** @type {string} */ name, /** @type {number} */ owner) => {
    const known = reveals.find((reveal) => reveal.owner === owner);
    const cards = known?.cards ?? [...proven.keys()].filter((card) => proven[card][owner] === 1);
    const [verb, label] = known
      ? [say.page_change, say.page_change_whose]
      : [say.page_reveal, say.page_reveal_whose];
    const open = () => game.open({ name: "reveal", owner });
    const names = cards.map((card) => deck.cards[card]).join(", ");
    return h(
      "li.spread",
      {},
      h("span", {}, h("b", {}, name), " ", h("span.hint", {}, names)),
      owner !== me &&
        !game.table &&
        button(verb, open, { "aria-label": label({ name }), class: known && "quiet" }),
    );
  };
  return h("ul.hands", {}, owners.map(hand));
}
