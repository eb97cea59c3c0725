// Where the player is. The trail of places is mirrored in the tab's history, so a reload comes back
// to the same place and Back goes one place back.

import { redraw } from "../dom.js";
import { linkTo, placeAt } from "./links.js";
import * as shelf from "./shelf.js";

/** @import { Puzzling, Recorded } from "../protocol.js" */

/**
 * What lies over a screen. A `turn` or `at` is a turn's number, and an `owner` a column of the grid.
 * @typedef {{ name: "games" | "cards" | "text" | "seats" | "check" | "party" }
 *   | { name: "turn", turn?: number, at?: number, start?: Recorded }
 *   | { name: "move", start?: string }
 *   | { name: "place", turn?: number, record?: Recorded }
 *   | { name: "reveal" | "swap", owner: number }
 *   | { name: "why", card: number, owner?: number }
 *   | { name: "pencil", card: number }} Sheet
 */

/**
 * @typedef {object} Place
 * @property {"home" | "game" | "setup" | "practice" | "puzzle" | "problems" | "problem"
 *   | "friends" | "party"} screen
 * @property {string} [game] The open game, or the one that a new game takes after.
 * @property {string} [ticket] What a link brought, to take over a lost seat.
 * @property {Puzzling} [puzzle]
 * @property {"vienna" | "broadcast" | "ducks"} [problem]
 * @property {string} [tab]
 * @property {number} [marked] The turn that the chart points out.
 * @property {Sheet} [sheet]
 * @property {string} [doomed] The game whose deletion waits for a yes.
 * @property {string} [basis] The text that the sheet was opened on. It closes if that changes.
 */

/** @type {Place[]} */
let trail = remembered().length > 0 ? remembered() : [home()];
let isTravelling = false;

/** @returns {Place[]} */
function remembered() {
  return history.state?.trail ?? [];
}

/** @returns {Place} */
export function home() {
  const game = shelf.lastOpened();
  return game ? { screen: "game", game } : { screen: "home" };
}

export function ownAddress() {
  return location.href.replace(/#.*/, "");
}

export function here() {
  return trail[trail.length - 1];
}

export function canGoBack() {
  return trail.length > 1;
}

/** @param {Place[]} places */
function follow(places) {
  const [before, after] = [here(), places[places.length - 1]];
  trail = places;
  if (before.screen !== after.screen || before.game !== after.game) scrollTo(0, 0);
  mirror();
  redraw();
}

/** Going back takes a while, so this runs again when that is done. */
function mirror() {
  if (isTravelling) return;
  const old = remembered();
  const differs = trail.findIndex((place, at) => JSON.stringify(place) !== JSON.stringify(old[at]));
  const kept = differs < 0 ? trail.length : differs + 1;
  if (old.length > kept) {
    isTravelling = true;
    history.go(kept - old.length);
    return;
  }
  const depth = Math.max(1, old.length);
  const address = (/** @type {number} */ depth) => ownAddress() + linkTo(trail[depth - 1]);
  history.replaceState({ trail: trail.slice(0, depth) }, "", address(depth));
  for (let next = depth + 1; next <= trail.length; next += 1) {
    history.pushState({ trail: trail.slice(0, next) }, "", address(next));
  }
}

addEventListener("popstate", () => {
  if (!isTravelling && remembered().length > 0) {
    trail = remembered();
    redraw();
  }
  isTravelling = false;
  arrive();
});
arrive();

/** An entry of the history that has no trail comes from a link. */
function arrive() {
  const place = remembered().length === 0 && placeAt(location.hash);
  if (place && linkTo(place) !== linkTo(here())) visit(place);
  else mirror();
}

/** @param {Place} place Starts a new trail. */
export function restart(place) {
  follow([place]);
}

/** @param {string} game */
export function openGame(game) {
  shelf.noteOpened(game);
  restart({ screen: "game", game });
}

/** @param {Place} place A screen, in place of any sheets. */
export function visit(place) {
  follow([...trail.filter(({ sheet }) => !sheet), place]);
}

/** @param {Partial<Place>} changes */
export function amend(changes) {
  follow([...trail.slice(0, -1), { ...here(), ...changes }]);
}

/** @param {string | undefined} tab Without one, the game's first tab. */
export function showTab(tab) {
  const { screen, game } = here();
  const first = trail.findIndex((place) => place.screen === screen && place.game === game);
  const start = trail.slice(0, first + 1);
  follow(tab ? [...start, { ...trail[first], tab }] : start);
}

/**
 * @param {Sheet} sheet
 * @param {string} [basis]
 */
export function openSheet(sheet, basis) {
  follow([...trail, { ...here(), sheet, basis }]);
}

export function closeSheets() {
  follow(trail.filter(({ sheet }) => !sheet));
}

export function back() {
  if (canGoBack()) follow(trail.slice(0, -1));
}
