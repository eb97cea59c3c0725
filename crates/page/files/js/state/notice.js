// A few words on what has just happened, and perhaps a way to take it back.

import { redraw } from "../dom.js";

const [NOTICE_MS, UNDO_MS] = [4000, 12_000];

/** @type {{ words: string, undo?: () => void }} */
let latest = { words: "" };
let timer = 0;

export function notice() {
  return latest;
}

/**
 * @param {string} words
 * @param {() => void} [undo]
 */
export function notify(words, undo) {
  latest = { words, undo };
  clearTimeout(timer);
  if (words) timer = setTimeout(notify, undo ? UNDO_MS : NOTICE_MS, "");
  redraw();
}

/** @param {string} news It answers nothing that the player did, so it gives way to what does. */
export function mention(news) {
  if (!latest.words) notify(news);
}
