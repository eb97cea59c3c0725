// Lists of cards and seats.

/** @import { Part } from "./protocol.js" */

/** @param {number[]} list */
export function ascending(list) {
  return list.toSorted((one, other) => one - other);
}

/**
 * @param {number[]} list
 * @param {number} item
 */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

/**
 * @template T
 * @param {T[]} these
 * @param {T[]} those
 */
export function isSame(these, those) {
  return these.length === those.length && these.every((item) => those.includes(item));
}

/**
 * Whether `cards` has as many of each part as it should.
 * @param {number[]} cards
 * @param {Part[]} parts
 */
export function fills(cards, parts) {
  const among = (/** @type {Part} */ part) => cards.filter((card) => part.cards.includes(card));
  return parts.every((part) => among(part).length === part.count);
}
