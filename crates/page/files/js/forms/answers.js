// The answers in a turn's form, whichever kind of turn it is.

/** @import { Content } from "../dom.js" */
/** @import { Notebook, Recorded } from "../protocol.js" */

/**
 * A card that was shown. `card` is `null` if I did not see which, and missing until I have said.
 * @typedef {{ seat: number, card?: number | null, later?: boolean }} Shown
 */

/**
 * The fields of every kind, so that changing the kind keeps what still applies. A field is missing
 * until it is answered.
 * @typedef {object} Answers
 * @property {Recorded["kind"]} kind
 * @property {number} asker
 * @property {number[]} cards
 * @property {Shown[]} [shown]
 * @property {number[] | null} passed With `null`, the rules say who passed.
 * @property {number} [asked]
 * @property {number} [count]
 * @property {number[]} seen
 * @property {boolean} [isFreehand] Picks cards one by one, where the box has printed questions.
 * @property {string} [about] The asker and cards that `count` and `seen` were answers to.
 * @property {boolean} [right]
 * @property {boolean} [isSecret] An accusation whose cards I did not see.
 * @property {number} [owner]
 * @property {"has" | "lacks" | "exactly" | "least" | "most"} relation
 */

/**
 * One kind's controls. `record` is what they would write, or else what they still need.
 * @typedef {{ fields: Content, record: Recorded | string }} Fields
 */

/**
 * @param {Notebook} notebook
 * @param {number} asker
 * @returns {Answers}
 */
export function blankAnswers(notebook, asker) {
  const kind = notebook.form.kind === "suggestion" ? "suggestion" : "inquiry";
  return { kind, asker, cards: [], passed: null, seen: [], relation: "has" };
}

/**
 * @param {Notebook} notebook
 * @param {Recorded} record
 * @returns {Answers}
 */
export function answersOf(notebook, record) {
  const answers = Object.assign(blankAnswers(notebook, notebook.next), structuredClone(record));
  if (record.kind === "accusation") return { ...answers, isSecret: record.cards.length === 0 };
  if (record.kind !== "note") return answers;
  const { cards, least, most } = record;
  if (least === cards.length) return answers;
  if (most === 0) return { ...answers, relation: "lacks" };
  if (least === most) return { ...answers, relation: "exactly", count: most };
  if (least === 0) return { ...answers, relation: "most", count: most };
  return { ...answers, relation: "least", count: least };
}
