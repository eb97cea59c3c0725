// The friends' tables that this browser has a place at.

import { keysAfter, readRecord, write } from "../state/storage.js";

/**
 * A table on the server has my `secret`. One on this phone has its `log`, and the `seat` that holds it.
 * @typedef {{ title: string, started: number, secret: string, log: string, seat: number }} Kept
 */

/** @param {string} id */
export function kept(id) {
  return readRecord(`party.${id}`, { title: "", started: 0, secret: "", log: "", seat: 0 });
}

/**
 * @param {string} id
 * @param {Partial<Kept>} changes
 */
export function keep(id, changes) {
  const before = kept(id);
  write(
    `party.${id}`,
    JSON.stringify({ ...before, started: before.started || Date.now(), ...changes }),
  );
}

/** @param {string} id Its pencil marks go with it. */
export function forget(id) {
  for (const rest of keysAfter(`extras.${id}.`)) write(`extras.${id}.${rest}`, null);
  write(`party.${id}`, null);
}

/** Those at which I have sat down, newest first. */
export function keptIds() {
  const seated = keysAfter("party.").filter((id) => kept(id).title);
  return seated.sort((one, other) => kept(other).started - kept(one).started);
}
