// The friends' tables that this browser has a place at.

import { keysAfter, readRecord, write } from "./storage.js";

/**
 * A table on the server has my `secret`, and the handover that I last `noted`. One on this
 * phone has its `log`, and the `seat` and the name of its `holder`.
 * @typedef {typeof NO_TABLE} KeptTable
 */

const NO_TABLE = { title: "", started: 0, secret: "", noted: "", log: "", seat: 0, holder: "" };

/** 128 random bits: a table's name, a secret, or what a deal is drawn from. */
export function randomToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} id */
export function keptTable(id) {
  return readRecord(`party.${id}`, NO_TABLE);
}

/**
 * @param {string} id
 * @param {Partial<KeptTable>} changes
 */
export function keepTable(id, changes) {
  const before = keptTable(id);
  const started = before.started || Date.now();
  write(`party.${id}`, JSON.stringify({ ...before, started, ...changes }));
}

/** @param {string} id What follows it in the name of each of its pencil sheets. */
export function sheetsAt(id) {
  return keysAfter(`extras.${id}.`);
}

/** @param {string} id */
export function forgetTable(id) {
  for (const sheet of sheetsAt(id)) write(`extras.${id}.${sheet}`, null);
  write(`party.${id}`, null);
}

/** Those at which I have sat down, newest first. */
export function tableIds() {
  const seated = keysAfter("party.").filter((id) => keptTable(id).title);
  return seated.sort((one, other) => keptTable(other).started - keptTable(one).started);
}
