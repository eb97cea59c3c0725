// What forms are made of. Chips are real radio buttons and checkboxes underneath.

import { h } from "../dom.js";
import { toggled } from "../lists.js";
import { say } from "../say.js";
import { iconButton, unseen } from "../views/parts.js";

/** @import { Props } from "../dom.js" */
/** @import { Deck, Part } from "../protocol.js" */

/**
 * @typedef {object} Option
 * @property {string} label
 * @property {boolean} isOn
 * @property {() => unknown} pick
 * @property {boolean} [isMine] Marks a card in my hand.
 * @property {boolean} [isCleared] Marks a card that my grid rules out.
 * @property {boolean} [isOff] It cannot be chosen.
 */

/** With more cards than this, a phone needs narrower chips to show them all at once. */
const ROOMY_DECK = 24;

/**
 * @param {string} legend Unique within its form.
 * @param {"radio" | "checkbox"} type
 * @param {Option[]} options
 * @param {{ isFlowing?: boolean, tally?: string, like?: string[], class?: string }} look
 *   The columns are as wide as for the labels in `like`.
 */
export function chips(legend, type, options, { isFlowing, tally, like, ...props } = {}) {
  const chip = (/** @type {Option} */ { label, isOn, pick, isMine, isCleared, isOff }) =>
    h(
      "label.chip",
      { class: isMine ? "mine" : isCleared && "cleared", title: isCleared && say.page_ruled_out },
      h("input", { type, name: legend, checked: isOn, disabled: isOff && !isOn, onchange: pick }),
      h("span", {}, label),
      isMine && unseen(` ${say.page_mine}`),
    );
  // Labels wrap between words, so the longest word sets the width of a column.
  const words = (like ?? options.map(({ label }) => label)).flatMap((label) => label.split(" "));
  const letters = Math.max(1, ...words.map((word) => word.length));
  return h(
    "fieldset",
    { key: legend, ...props },
    h("legend.label", {}, legend, tally && h("span.tally", {}, ` ${tally}`)),
    h("div.chips", { class: isFlowing && "flowing", "--letters": letters }, options.map(chip)),
  );
}

/**
 * A choice that takes one line, for what is seldom changed.
 * @template T
 * @param {string} label
 * @param {[T, string][]} values Each with its label.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function menu(label, values, chosen, choose) {
  const value = String(values.findIndex(([value]) => value === chosen));
  return h(
    "select",
    { "aria-label": label, value, onchange: typed((place) => choose(values[Number(place)][0])) },
    values.map(([, words], place) => h("option", { value: String(place) }, words)),
  );
}

/** @type {typeof menu} The same, with its label in view. */
export const menuField = (label, ...choice) =>
  h("label.spread.field", {}, h("span.label", {}, label), menu(label, ...choice));

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} set
 */
export function toggle(label, isOn, set) {
  const box = h("input", { type: "checkbox", checked: isOn, onchange: () => set(!isOn) });
  return h("label.toggle", {}, box, h("span", {}, label));
}

/**
 * One choice among `values`.
 * @template T
 * @param {string} legend
 * @param {[T, string][]} values Each with its label.
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} choose
 * @param {string} [className]
 */
export function oneOf(legend, values, chosen, choose, className) {
  const options = values.map(([value, label]) => ({
    label,
    isOn: value === chosen,
    pick: () => choose(value),
  }));
  return chips(legend, "radio", options, { isFlowing: true, class: className });
}

/**
 * @template T
 * @param {T[]} values
 * @param {(value: T, place: number) => string} label
 * @returns {[T, string][]}
 */
export function labelled(values, label) {
  return values.map((value, place) => [value, label(value, place)]);
}

/**
 * @param {number} least
 * @param {number} most
 */
export function numbers(least, most) {
  return labelled([...Array(most + 1).keys()].slice(least), String);
}

/** @param {string[]} names Each stands for its place. */
export function byPlace(names) {
  return labelled([...names.keys()], (place) => names[place]);
}

/**
 * Chips that put so many cards of each part into `draft.cards`.
 * @param {{ deck: Deck, hand: number[] }} table
 * @param {Part[]} parts
 * @param {{ cards: number[] }} draft
 * @param {number[]} cleared
 */
export function pickParts({ deck, hand }, parts, draft, cleared = []) {
  const picker = (/** @type {Part} */ part) => {
    const inside = draft.cards.filter((card) => part.cards.includes(card));
    const isSingle = part.count === 1;
    const outside = draft.cards.filter((card) => !inside.includes(card));
    const options = part.cards.map((card) => ({
      label: deck.cards[card],
      isOn: inside.includes(card),
      isMine: hand.includes(card),
      isCleared: cleared.includes(card),
      pick: () => (draft.cards = isSingle ? [...outside, card] : toggled(draft.cards, card)),
    }));
    return chips(part.name, isSingle ? "radio" : "checkbox", options, {
      class: `${isSingle ? "unlabelled" : ""} ${deck.cards.length > ROOMY_DECK ? "dense" : ""}`,
      like: deck.cards,
      tally: isSingle ? "" : say.page_so_many_of({ picked: inside.length, due: part.count }),
    });
  };
  return parts.filter((part) => part.count > 0).map(picker);
}

/**
 * Chips that put any cards of the deck into `draft.cards`.
 * @param {Deck} deck
 * @param {{ cards: number[] }} draft
 * @param {number[]} taken Cards that are somewhere else.
 */
export function pickAny(deck, draft, taken = []) {
  const option = (/** @type {number} */ card) => ({
    label: deck.cards[card],
    isOn: draft.cards.includes(card),
    isOff: taken.includes(card),
    pick: () => (draft.cards = toggled(draft.cards, card)),
  });
  return deck.groups.map((group) => chips(group.name, "checkbox", group.cards.map(option)));
}

/**
 * @param {(step: "fewer" | "count" | "more") => string} label
 * @param {number} count
 * @param {(count: number) => unknown} change
 */
export function stepper(label, count, change, shown = String(count)) {
  return h(
    "div.stepper",
    {},
    iconButton("minus", label("fewer"), () => change(count - 1), { disabled: count === 0 }),
    h("output", { "aria-label": label("count") }, shown),
    iconButton("plus", label("more"), () => change(count + 1)),
  );
}

/**
 * A field for `draft[name]`, of several lines if `props` has `rows`.
 * @template {string} Name
 * @param {string} label
 * @param {Record<Name, string>} draft
 * @param {Name} name
 * @param {Props} props
 */
export function textField(label, draft, name, props) {
  const oninput = typed((text) => (draft[name] = text));
  const field = { "aria-label": label, value: draft[name], oninput, ...props };
  return "rows" in props ? h("textarea", field) : h("input", { type: "text", ...field });
}

/**
 * A handler for a text field.
 * @param {(text: string) => unknown} take
 */
export function typed(take) {
  return (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target).value);
}
