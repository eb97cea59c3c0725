// The places that have a link of their own, as what follows the `#` in the address.

/** @import { Place } from "./route.js" */

/** @param {Place} place */
export function linkTo({ screen, game, ticket, puzzle, problem, tab }) {
  if (screen === "party") return ticket ? `#table/${game}/${ticket}` : `#table/${game}`;
  if (screen === "puzzle" && puzzle) {
    const { game, level, seed, players } = puzzle;
    return `#puzzle/${game}/${level}/${seed}${players ? `/${players}` : ""}`;
  }
  if (screen === "problem") return tab ? `#${problem}/${tab}` : `#${problem}`;
  return screen === "problems" ? "#solve" : "";
}

/**
 * @param {string} link
 * @returns {Place | undefined}
 */
export function placeAt(link) {
  const [, table, ticket] = link.match(/^#table\/([\da-f]{32})(?:\/([\da-f]{32}))?$/) ?? [];
  if (table) return { screen: "party", game: table, ticket };
  const [, game, level, seed, seats] =
    link.match(/^#puzzle\/([\w-]+)\/(\w+)\/(\d{1,15})(?:\/(\d\d?))?$/) ?? [];
  const players = seats ? Number(seats) : undefined;
  if (seed) return { screen: "puzzle", puzzle: { game, level, seed: Number(seed), players } };
  const [, problem, tab] = link.match(/^#(vienna|broadcast|ducks)(?:\/(\w+))?$/) ?? [];
  if (problem)
    return { screen: "problem", problem: /** @type {Place["problem"]} */ (problem), tab };
  return link === "#solve" ? { screen: "problems" } : undefined;
}
