// What the problems' screens share.

import { h } from "../dom.js";
import { isPending, steady } from "../engine.js";
import { menuField, numbers } from "../forms/controls.js";
import { say } from "../say.js";
import { iconButton, strip } from "../views/parts.js";

/** @import { Reply } from "../engine.js" */
/** @import { Block } from "../protocol.js" */

/** What keeps a phone from correcting letters that are not words. */
export const VERBATIM = { spellcheck: "false", autocapitalize: "off", class: "verbatim" };

/**
 * The latest reply, and the props of what shows it, so that typing does not blank the screen.
 * @template T
 * @param {string} name
 * @param {Reply<T>} reply
 */
export function latest(name, reply) {
  return { ...steady(name, reply), busy: { "aria-busy": String(isPending(reply)) } };
}

/** @param {string} text Backticks mark code. */
function inline(text) {
  return text.split("`").map((part, at) => (at % 2 ? h("code", {}, part) : part));
}

/** @param {Block[]} blocks */
export function prose(blocks) {
  const item = (/** @type {string} */ text) => h("li", {}, inline(text));
  const block = (/** @type {Block} */ block) => {
    if ("heading" in block) return h("h3", {}, block.heading);
    if ("list" in block) return h("ul", {}, block.list.map(item));
    return h("p", {}, inline(block.paragraph));
  };
  return h("div.stack.prose", {}, blocks.map(block));
}

/**
 * Text whose columns matter.
 * @param {string} label
 * @param {string} text
 * @param {"wrapped"} [look] For sentences, whose lines may break.
 */
export function listing(label, text, look) {
  return h(
    "figure.listing",
    {},
    h("figcaption.label", {}, label),
    h("pre", { tabindex: 0, class: look }, text),
  );
}

/**
 * @param {string} label
 * @param {[number, number]} range
 * @param {number} chosen
 * @param {(number: number) => unknown} choose
 */
export function numberField(label, range, chosen, choose) {
  return menuField(label, numbers(...range), chosen, choose);
}

/**
 * Steps `draft.turn` from the start, which is 0, to `turns`.
 * @param {{ turn: number }} draft
 * @param {number} turn
 * @param {number} turns
 */
export function turnStepper(draft, turn, turns) {
  return h(
    "div.spread",
    {},
    iconButton("minus", say.page_turn_before, () => (draft.turn = turn - 1), {
      disabled: turn === 0,
    }),
    h("b", { role: "status" }, say.page_after_turn({ turn, turns })),
    iconButton("plus", say.page_turn_after, () => (draft.turn = turn + 1), {
      disabled: turn === turns,
    }),
  );
}

/**
 * @param {boolean} isGood
 * @param {string} words
 */
export function verdict(isGood, words) {
  return strip(isGood ? "solved" : "alarm", words);
}
