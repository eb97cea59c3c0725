// Asks the engine. Edits are awaited. All else is looked up while drawing, and arrives later.

import { deliver } from "./delivery.js";
import { redraw } from "./dom.js";
import { language, say } from "./say.js";

/** @import { Operations, Refusal } from "./protocol.js" */

/**
 * `isLost` means that the request never got an answer, and `isStopped` that the player gave up.
 * @typedef {Partial<Refusal> & { words: string, isLost?: boolean, isStopped?: boolean }} Failure
 */

/**
 * Has `ok` or `error`, or neither while the engine works.
 * @template T
 * @typedef {{ ok?: T, error?: Failure }} Reply
 */

/**
 * @template {keyof Operations} Op
 * @typedef {Operations[Op][0] & { notebook?: string }} Asked
 */

/** @typedef {{ op: string, reply: Reply<unknown>, isWanted: boolean }} Lookup */

/** The requests that can take long, most urgent first. */
const SEARCHES =
  "puzzle why show check odds proven review change advise rivals coach debrief".split(" ");
/** Stopping a search has a cost, so one that nobody waits for gets this long to finish. */
const GRACE_MS = 150;
/** About the longest wait that still feels like none. */
const HEAD_START_MS = 100;
const MOST_KEPT = 40;

/**
 * By request, so that a late reply is never taken for that of a newer one.
 * @type {Map<string, Lookup>}
 */
const lookups = new Map();
/** @type {{ lookup: Lookup, stopper: AbortController } | undefined} */
let running;

/**
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Asked<Op>} fields
 * @returns {Promise<Reply<Operations[Op][1]>>}
 */
export function call(op, fields) {
  return send(requestOf(op, fields));
}

/**
 * The reply so far. When more comes, the page is drawn again.
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Asked<Op>} fields
 * @returns {Reply<Operations[Op][1]>}
 */
export function lookUp(op, fields) {
  const request = requestOf(op, fields);
  return lookUpBy(request, () => send(request), op);
}

/**
 * The same for what is asked by other means.
 * @template T
 * @param {string} request
 * @param {() => Promise<Reply<T>>} ask
 */
export function lookUpBy(request, ask, op = "") {
  const known = lookups.get(request);
  const lookup = known ?? { op, reply: {}, isWanted: true };
  lookups.delete(request);
  lookups.set(request, Object.assign(lookup, { isWanted: true }));
  if (!known && !SEARCHES.includes(op)) ask().then((reply) => answer(lookup, reply));
  return /** @type {Reply<T>} */ (lookup.reply);
}

/** @type {Map<string, { basis: unknown, reply: Reply<unknown> }>} */
const shown = new Map();

/**
 * `reply` or, while that is on its way, the one before, so that the screen keeps still.
 * @template T
 * @param {string} name
 * @param {Reply<T>} reply
 * @param {unknown} [basis] A reply that had another is not shown.
 */
export function steady(name, reply, basis) {
  if (!isPending(reply)) shown.set(name, { basis, reply });
  const last = shown.get(name);
  return /** @type {Reply<T>} */ (last && last.basis === basis ? last.reply : reply);
}

/** @param {Reply<unknown>} reply */
export function isPending({ ok, error }) {
  return ok === undefined && !error;
}

/**
 * Saves asking for a reply that came as part of another.
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Asked<Op>} fields
 * @param {Operations[Op][1]} ok
 */
export function remember(op, fields, ok) {
  lookups.set(requestOf(op, fields), { op, reply: { ok }, isWanted: false });
}

/**
 * Starts a search that the next view will look up, and waits for it if it is quick.
 * @template {keyof Operations} Op
 * @param {Op} op
 * @param {Asked<Op>} fields
 */
export async function headStart(op, fields) {
  if (running || lookUp(op, fields).ok) return;
  await Promise.race([searchNext(), new Promise((resume) => setTimeout(resume, HEAD_START_MS))]);
}

/**
 * Makes a view, and then searches for what it looked up, one thing at a time.
 * @template T
 * @param {() => T} make
 */
export function withLookups(make) {
  for (const lookup of lookups.values()) lookup.isWanted = false;
  const view = make();
  for (const [request, lookup] of lookups) {
    const isWorthKeeping = lookup.reply.ok ? lookups.size <= MOST_KEPT : lookup === running?.lookup;
    if (!lookup.isWanted && !isWorthKeeping) lookups.delete(request);
  }
  const search = running;
  if (!search) searchNext();
  else if (!search.lookup.isWanted) {
    setTimeout(() => search.lookup.isWanted || search.stopper.abort(), GRACE_MS);
  }
  return view;
}

async function searchNext() {
  const due = [...lookups].filter(([, { reply }]) => isPending(reply));
  const next = SEARCHES.map((op) => due.find(([, lookup]) => lookup.op === op)).find(Boolean);
  if (!next) return;
  const [[request, lookup], stopper] = [next, new AbortController()];
  running = { lookup, stopper };
  const reply = await send(request, stopper.signal);
  running = undefined;
  answer(lookup, stopper.signal.aborted ? lookup.reply : reply);
}

/**
 * @param {Lookup} lookup
 * @param {Reply<unknown>} reply
 */
function answer(lookup, reply) {
  lookup.reply = reply;
  redraw();
}

/** @param {Reply<unknown>} reply One that has not come yet. */
export function stop(reply) {
  reply.error = { words: say.page_stopped, isStopped: true };
  if (running?.lookup.reply === reply) running.stopper.abort();
}

/**
 * @param {string} op
 * @param {object} fields
 */
function requestOf(op, fields) {
  return JSON.stringify({ op, language, ...fields });
}

export function tryAgain() {
  for (const [request, { reply }] of lookups) {
    if (reply.error?.isLost || reply.error?.isStopped) lookups.delete(request);
  }
}

/**
 * @param {string} request
 * @param {AbortSignal} [signal] Only a search has one.
 */
function send(request, signal) {
  return deliver(request, signal).then(JSON.parse).catch(lost);
}

/**
 * @param {Error} error Why a request never got an answer.
 * @returns {{ error: Failure }}
 */
export function lost({ message }) {
  return { error: { words: message, isLost: true } };
}
