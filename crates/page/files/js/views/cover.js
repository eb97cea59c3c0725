// The cover against a neighbour's eyes.

import { h } from "../dom.js";
import { say } from "../say.js";
import { read, write } from "../state/storage.js";
import { icon } from "./icons.js";
import { iconButton } from "./parts.js";

/** Stored, so that neither a reload nor a new tab shows the hand. */
export function isCovered() {
  return read("covered") !== null;
}

export function hideButton() {
  return iconButton("hide", say.page_hide, () => write("covered", "yes"));
}

/** @param {string} name Who is to get the phone. */
export function coverFor(name) {
  write("covered", `for ${name}`);
}

export function cover() {
  const name = read("covered")?.match(/^for (.*)/)?.[1];
  return h(
    "dialog.cover",
    { id: "cover", "aria-label": say.page_hidden },
    h(
      "button",
      { onclick: () => write("covered", null) },
      icon("hide"),
      h("strong", {}, name ? say.page_pass_to({ name }) : say.page_no_peeking),
      name ? say.page_tap_if({ name }) : say.page_tap_to_return,
    ),
  );
}
