// Half-filled forms. They belong to one tab, and outlast a reload or a step back.

import { say } from "../say.js";
import { notify } from "./notice.js";
import { attempt } from "./storage.js";

const KEY = "whodunit.drafts";
const MOST_DRAFTS = 40;

/**
 * The latest in use comes last. `first` is the draft as it was first drawn.
 * @type {Map<string, { basis: string, draft: object, first?: string }>}
 */
const drafts = attempt(() => new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"))) ?? new Map();
let stored = "";

/**
 * The answers so far, as plain data for the form to change in place.
 * @template {object} T
 * @param {string} name
 * @param {string} basis What the answers refer to. When that changes, the form starts again.
 * @param {() => T} blank
 */
export function draftOf(name, basis, blank) {
  const known = drafts.get(name);
  drafts.delete(name);
  drafts.set(name, known?.basis === basis ? known : { basis, draft: structuredClone(blank()) });
  return /** @type {T} */ (drafts.get(name)?.draft);
}

/** @param {string} name */
export function dropDraft(name) {
  drafts.delete(name);
}

/**
 * Drops a form that was not saved, and offers it back if anything was put in it.
 * @param {string} name
 * @param {() => void} reopen
 */
export function cancelDraft(name, reopen) {
  const known = drafts.get(name);
  drafts.delete(name);
  if (!known || known.first === JSON.stringify(known.draft)) return;
  notify(say.page_form_dropped, () => {
    drafts.set(name, known);
    reopen();
  });
}

export function storeDrafts() {
  for (const known of drafts.values()) known.first ??= JSON.stringify(known.draft);
  const text = JSON.stringify([...drafts].slice(-MOST_DRAFTS));
  if (text !== stored) attempt(() => sessionStorage.setItem(KEY, (stored = text)));
}
