// A few words on what has just happened.

import { redraw } from "../dom.js";

const NOTICE_MS = 4000;

let [words, timer] = ["", 0];

export function notice() {
  return words;
}

/** @param {string} news */
export function notify(news) {
  words = news;
  clearTimeout(timer);
  if (news) timer = setTimeout(notify, NOTICE_MS, "");
  redraw();
}

/** @param {string} news It answers nothing that the player did, so it gives way to what does. */
export function mention(news) {
  if (!words) notify(news);
}
