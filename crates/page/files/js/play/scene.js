// The table as a player sees it: the middle, what lies before each seat, my hand, and the news.

import { h } from "../dom.js";
import { isSame } from "../forms/controls.js";
import { say } from "../say.js";
import { badge, fold, panel, unseen } from "../views/parts.js";
import { map } from "./map.js";
import { movesOf, openMove } from "./move.js";
import { chipRow, token } from "./pieces.js";

/** @import { Content } from "../dom.js" */
/** @import { Notebook, PileReport, SeatReport, StoryLine, TableReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

const FEWEST_NEWS = 3;

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function scene(game, notebook) {
  const { table } = game;
  if (!table) return false;
  const { story, me, board, piles } = table;
  const mine = story.findLastIndex(
    ({ seat }, at) => seat === me && story[at + 1]?.seat !== me && at + 1 < story.length,
  );
  const fresh = story.slice(Math.max(0, Math.min(mine, story.length - FEWEST_NEWS)));
  return h(
    "div.stack",
    {},
    h(
      "section.felt.stack",
      { "aria-label": say.page_table },
      board && map(game, notebook, table, board),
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
    h(
      "section.panel.stack.story",
      { "aria-label": say.page_just_happened },
      h("h2.label", {}, say.page_just_happened),
      fresh.length > 0 ? storyList(table, fresh) : h("p", {}, say.page_just_dealt),
    ),
    fold(
      say.page_how_to_play,
      table.how_to_play.map((words) => h("p", {}, words)),
      notebook.practice && h("p.hint", {}, notebook.practice.opening),
    ),
  );
}

/** @param {TableReport} table Everything so far, newest first. */
export function wholeStory(table) {
  const { story } = table;
  const lines = story.length > 0 ? storyList(table, story) : h("p", {}, say.page_just_dealt);
  return panel(say.page_turns, lines);
}

/**
 * @param {TableReport} table
 * @param {StoryLine[]} lines
 */
function storyList(table, lines) {
  const item = (/** @type {StoryLine} */ { seat, text }) =>
    h("li", {}, seat === null ? h("span") : token(table, seat), h("span", {}, text));
  return h("ul.lines", {}, lines.map(item).reverse());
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
      token(table, seat),
      h("b.clipped", {}, name),
      isMine && h("span.hint", {}, say.page_me),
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
        searches.map((it) => card(game, isMine ? it.topics : [], "search", it.text)),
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
    return h("li.card.held", { "--suit": `var(--pen-${group % 6})` }, deck.cards[card]);
  };
  return [h("h2.label.on-felt", {}, title), h("ul.fan", {}, cards.map(face))];
}
