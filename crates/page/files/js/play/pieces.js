// The things that lie on a table: counters, chips, dice and gems.

import { h } from "../dom.js";
import { say } from "../say.js";

/** @import { TableReport } from "../protocol.js" */

/** The pips of each face, as places in a square of nine. */
const FACES = ["4", "08", "048", "0268", "02468", "023568"];
const COLOURS = 6;
const GEMS = /^(red|blue|green|yellow)? ?(diamond|pearl|opal)? ?(solitaire|pair|cluster)?\b/;

/**
 * A player's mark, in the colour of their pawn.
 * @param {TableReport} table
 * @param {number} seat
 */
export function counter({ board, seats }, seat) {
  const colour = board?.pawns.findIndex((pawn) => pawn.seat === seat) ?? seat % COLOURS;
  const initial = [...seats[seat].name][0];
  return h("span.counter", { class: `colour-${colour}`, "aria-hidden": "true" }, initial);
}

/** @param {number} count */
export function chipRow(count) {
  const label = say.page_chips({ chips: count });
  const chips = Array.from({ length: count }, () => h("i.coin"));
  return h("span.coins", { role: "img", "aria-label": label }, count === 0 ? "0" : chips);
}

/** @param {number} face */
export function die(face) {
  const pip = (/** @type {string} */ place) =>
    h("circle", {
      cx: 6 + 6 * (Number(place) % 3),
      cy: 6 + 6 * Math.floor(Number(place) / 3),
      r: 2,
    });
  return h(
    "svg.die",
    { viewBox: "0 0 24 24", role: "img", "aria-label": String(face) },
    h("rect", { x: 0.5, y: 0.5, width: 23, height: 23, rx: 5 }),
    [...FACES[face - 1]].map(pip),
  );
}

/** @param {string} name A card's. If it names a gem, or some of a gem's traits, they are drawn. */
export function gems(name) {
  const [named, colour = "", cut = "", setting] = name.match(GEMS) ?? [];
  const count = ["pair", "cluster"].indexOf(setting) + 2;
  const stones = Array.from({ length: count }, () => h("i"));
  return Boolean(named) && h("span.gems", { class: `${colour} ${cut}` }, stones);
}
