// The table as a player sees it: the middle, what lies before each seat, and my hand.

import { h } from "../dom.js";
import { isSame } from "../lists.js";
import { say } from "../say.js";
import { badge, fold, unseen } from "../views/parts.js";
import { map } from "./map.js";
import { movesOf, openMove } from "./move.js";
import { chipRow, counter, gems } from "./pieces.js";

/** @import { Content } from "../dom.js" */
/** @import { Notebook, PileReport, SeatReport, TableReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/** @param {Game} game */
export function scene(game) {
  const { notebook } = game;
  const { table } = game;
  if (!table) return false;
  const { story, me, board, piles } = table;
  const rules = fold(
    say.page_how_to_play,
    table.how_to_play.map((words) => h("p", {}, words)),
    notebook.practice && h("p.hint", {}, notebook.practice.opening),
  );
  const isNew = !table.ending && story.every(({ seat }) => seat !== me);
  return h(
    "div.stack",
    {},
    isNew && rules,
    h(
      "section.felt.stack",
      { "aria-label": say.page_table },
      board && map(game, table, board),
      piles.length > 0 && middle(game, table),
      h(
        "ul.places",
        { class: table.seats.every(isBare) && "bare" },
        table.seats.map((_, seat) => place(game, table, seat)),
      ),
      table.stock !== null && h("p.on-felt", {}, say.page_stock({ cards: table.stock })),
      hand(say.page_your_cards, notebook, table.hand),
      notebook.face_up.length > 0 && hand(say.page_face_up, notebook, notebook.face_up),
    ),
    !isNew && rules,
  );
}

/** @param {SeatReport} seat */
function isBare({ laid, searches }) {
  return laid.length + searches.length === 0;
}

/**
 * A card that starts my question when I tap it, if it is on offer to me now.
 * @param {Game} game
 * @param {number[][]} topics
 * @param {string} look
 * @param {...Content} face
 */
function card(game, topics, look, ...face) {
  const asks = movesOf(game.table?.task ?? null, "ask");
  if (!topics.some((topic) => asks.some(({ cards }) => isSame(cards, topic)))) {
    return h(`span.card.${look}`, {}, face);
  }
  const onclick = () => openMove(game, topics.length === 1 ? `ask ${topics[0]}` : "ask");
  return h(`button.card.${look}`, { onclick, "aria-haspopup": "dialog" }, face);
}

/**
 * @param {Game} game
 * @param {TableReport} table
 */
function middle(game, { piles, pool }) {
  const pile = (/** @type {PileReport} */ { top, text, size }) =>
    h(
      "li",
      {},
      top ? card(game, [top], size > 1 ? "pile.deep" : "pile", text) : h("span.card.pile.spent"),
      h("span.on-felt", {}, say.page_cards_left({ cards: size })),
    );
  return h(
    "ul.middle",
    {},
    piles.map(pile),
    pool !== null &&
      h(
        "li",
        {},
        h(
          "span.pool",
          { "aria-hidden": "true" },
          Array.from({ length: pool }, () => h("i.coin")),
        ),
        h("span.on-felt", {}, say.page_chips({ chips: pool })),
      ),
  );
}

/**
 * @param {Game} game
 * @param {TableReport} table
 * @param {number} seat
 */
function place(game, table, seat) {
  const { name, cards, out, laid, searches } = table.seats[seat];
  const [isMine, isOnTurn] = [seat === table.me, seat === table.turn];
  return h(
    "li.place",
    { "aria-current": isOnTurn && "true" },
    h(
      "div.row",
      {},
      counter(table, seat),
      h("b.clipped", {}, name),
      isMine && !game.notebook.practice && h("span.hint", {}, say.page_me),
      isOnTurn && unseen(say.page_on_turn),
      out && badge(say.page_out, true),
      table.ending?.winner === seat && badge(say.page_winner, false),
      h("span.backs", { role: "img", "aria-label": say.page_holds_cards({ cards }) }, cards),
    ),
    !isBare(table.seats[seat]) &&
      h(
        "div.laid",
        {},
        laid.map((it) => card(game, [it.cards], "inquiry", it.text, chipRow(it.chips))),
        searches.map((it) => card(game, isMine ? it.topics : [], "search", gems(it.text), it.text)),
      ),
  );
}

/**
 * @param {string} title
 * @param {Notebook} notebook
 * @param {number[]} cards
 */
function hand(title, { deck }, cards) {
  const face = (/** @type {number} */ card) => {
    const group = deck.groups.findIndex((group) => group.cards.includes(card));
    return h(
      "li.card.held",
      { "--suit": `var(--pen-${group % 6})` },
      gems(deck.cards[card]),
      deck.cards[card],
    );
  };
  return [h("h2.label.on-felt", {}, title), h("ul.fan", {}, cards.map(face))];
}
