// Clue's house, with the pawns and the rooms in reach. It is a sketch: the engine counts the squares.

import { h } from "../dom.js";
import { say } from "../say.js";
import { icon } from "../views/icons.js";
import { unseen } from "../views/parts.js";
import { make, movesOf } from "./move.js";
import { counter, die } from "./pieces.js";

/** @import { BoardReport, PawnReport, TableReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/** In percent, in the deck's order: each room's left, top and height, and the square at its door. */
const ROOMS = [
  [35.5, 0, 27, 50, 31.5],
  [71, 26.5, 20, 67, 37],
  [71, 0, 20, 67, 18],
  [0, 36.5, 27, 33, 50],
  [35.5, 73, 27, 50, 68.5],
  [0, 0, 27, 32, 31],
  [71, 53, 20, 67, 63],
  [0, 73, 27, 32, 69],
  [71, 80, 20, 67, 82],
];
/** Where each suspect starts, and where their corridor meets the middle of the house. */
const STARTS = [
  [32.2, 95, 32.2, 68.3],
  [4, 68.3, 32.2, 68.3],
  [32.2, 5, 32.2, 31],
  [67.7, 5, 67.7, 23.2],
  [96, 23.2, 67.7, 23.2],
  [96, 76.5, 67.7, 76.5],
];

/**
 * @param {number[][]} path
 * @param {number} share How much of it is behind.
 */
function along(path, share) {
  const legs = path.length - 1;
  const leg = Math.min(legs - 1, Math.floor(share * legs));
  const [from, to] = path.slice(leg);
  return from.map((start, axis) => start + (share * legs - leg) * (to[axis] - start));
}

/**
 * @param {Game} game
 * @param {TableReport} table
 * @param {BoardReport} board
 */
export function map(game, table, { rooms, passages, pawns, reach, dice }) {
  const { deck } = game.notebook;
  const door = (/** @type {number} */ room) => ROOMS[rooms.indexOf(room)].slice(3);
  const piece = (/** @type {PawnReport} */ pawn) => [
    pawn.seat === null
      ? h("span.counter.idle", { class: `colour-${pawns.indexOf(pawn)}` })
      : counter(table, pawn.seat),
    unseen(` ${pawn.seat === null ? deck.cards[pawn.suspect] : table.seats[pawn.seat].name}`),
  ];
  const room = (/** @type {number} */ card, /** @type {number} */ place) => {
    const [x, y, height] = ROOMS[place];
    const walk = movesOf(table.task, "walk").find(({ cards }) => cards[0] === card);
    const beyond = passages.find((ends) => ends.includes(card))?.find((end) => end !== card);
    const look = { "--x": x, "--y": y, "--height": height, class: reach.includes(card) && "near" };
    const props = walk && { onclick: () => make(game, walk.move), title: walk.text };
    return h(
      walk ? "button.room" : "div.room",
      { ...look, ...props },
      h("span.room-name", {}, deck.cards[card]),
      beyond !== undefined && icon("passage", say.page_passage({ room: deck.cards[beyond] })),
      h("span.pawns", {}, pawns.filter((pawn) => pawn.room === card).map(piece)),
    );
  };
  const walker = (/** @type {PawnReport} */ pawn, /** @type {number} */ place) => {
    if (pawn.room !== null) return false;
    const start = STARTS[place];
    const from = pawn.from === null ? [start.slice(0, 2), start.slice(2)] : [door(pawn.from)];
    const to = pawn.toward === null ? from[0] : door(pawn.toward);
    const [x, y] = along([...from, to], pawn.gone / Math.max(1, pawn.gone + pawn.left));
    const way =
      pawn.toward !== null &&
      say.page_on_the_way({ room: deck.cards[pawn.toward], left: pawn.left });
    return h("span.walker", { "--x": x, "--y": y, title: way }, piece(pawn), unseen(way));
  };
  return h(
    "div.house",
    { role: "group", "aria-label": say.page_map },
    rooms.map(room),
    h("div.dice", {}, dice.map(die)),
    pawns.map(walker),
  );
}
