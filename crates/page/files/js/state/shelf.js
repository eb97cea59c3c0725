// The games in this browser. Each is its notebook's text under a key of its own, so two tabs with
// different games never overwrite each other. Nothing else is needed to open one.

import { keysAfter, read, readRecord, write } from "./storage.js";

/**
 * What is kept beside a game.
 * @typedef {object} Extras
 * @property {{ name: string, topics: number[][] }[]} offer The inquiry or search cards on offer.
 * @property {number[]} seats The players whom I may ask.
 * @property {boolean} readsTells
 * @property {Record<string, boolean> | null} marks My pencil marks, if I practise on paper.
 * @property {boolean} hasFacts Whether what the answers say outright is marked for me.
 * @property {boolean} isPaperAside After the game, whether the grid is worked out instead.
 */

/** @type {Extras} */
const NO_EXTRAS = {
  offer: [],
  seats: [],
  readsTells: false,
  marks: null,
  hasFacts: false,
  isPaperAside: false,
};

const SAME_START_MS = 100;

/** Newest first. An id is the time at which the game was started. */
export function ids() {
  return keysAfter("game.").sort().reverse();
}

/** @param {string} id */
export function load(id) {
  return read(`game.${id}`);
}

/**
 * @param {string} id
 * @param {string} text
 */
export function save(id, text) {
  write(`game.${id}`, text);
}

/**
 * @param {string} text
 * @param {Partial<Extras>} extras
 * @returns {string} The new game's id.
 */
export function add(text, extras = {}, started = Date.now()) {
  while (load(String(started)) !== null) started += 1;
  const id = String(started);
  save(id, text);
  setExtras(id, extras);
  // Without this a browser may clear the games to make room. It exists only over HTTPS.
  navigator.storage?.persist?.().catch(console.warn);
  return id;
}

/**
 * Whether a game is here, as it was or played further. `add` may have moved its id on a little.
 * @param {number} started
 * @param {string} text
 */
export function has(started, text) {
  const isNear = (/** @type {string} */ id) => Math.abs(Number(id) - started) < SAME_START_MS;
  return ids().some((id) => isNear(id) && load(id)?.startsWith(text));
}

/** @param {string} id */
export function discard(id) {
  for (const kind of ["game", "edits", "extras"]) write(`${kind}.${id}`, null);
}

/** @param {string} id */
export function extras(id) {
  return readRecord(`extras.${id}`, NO_EXTRAS);
}

/**
 * @param {string} id
 * @param {Partial<Extras>} changes
 */
export function setExtras(id, changes) {
  write(`extras.${id}`, JSON.stringify({ ...extras(id), ...changes }));
}

/** @returns {string | undefined} The game to come back to. */
export function lastOpened() {
  const [all, last] = [ids(), read("open")];
  return all.find((id) => id === last) ?? all[0];
}

/** @param {string} id */
export function noteOpened(id) {
  write("open", id);
}
