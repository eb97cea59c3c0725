// The places that have a link of their own, as what follows the `#` in the address.

/** @import { Place } from "./route.js" */

/** @param {Place} place */
export function linkTo({ screen, puzzle, problem, tab }) {
  if (screen === "puzzle" && puzzle) return `#puzzle/${puzzle.game}/${puzzle.level}/${puzzle.seed}`;
  if (screen === "problem") return tab ? `#${problem}/${tab}` : `#${problem}`;
  return screen === "problems" ? "#solve" : "";
}

/**
 * @param {string} link
 * @returns {Place | undefined}
 */
export function placeAt(link) {
  const [, game, level, seed] = link.match(/^#puzzle\/([\w-]+)\/(\w+)\/(\d{1,15})$/) ?? [];
  if (seed) return { screen: "puzzle", puzzle: { game, level, seed: Number(seed) } };
  const [, problem, tab] = link.match(/^#(vienna|broadcast|ducks)(?:\/(\w+))?$/) ?? [];
  if (problem)
    return { screen: "problem", problem: /** @type {Place["problem"]} */ (problem), tab };
  return link === "#solve" ? { screen: "problems" } : undefined;
}
