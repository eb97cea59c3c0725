// Which game, from which box, under which house rules.

import { h } from "../dom.js";
import { say } from "../say.js";
import { fold } from "../views/parts.js";
import { chips, menu, oneOf } from "./controls.js";
import { deckChoices, deckFields } from "./deck.js";

/** @import { Catalogue } from "../protocol.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function seatCounts({ games, custom_seats: anyCount }, plan) {
  const preset = games.find(({ name }) => name === plan.game);
  return preset && plan.own === null ? preset.seats : anyCount;
}

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function gameFields(catalogue, plan) {
  const { games } = catalogue;
  const original = games.find(({ name }) => name === plan.game)?.edition_of ?? plan.game;
  const choose = (/** @type {Partial<Plan>} */ choice) => {
    const byTheBox = { answers: null, suggestions: null, dice: null, isFaceDown: undefined };
    Object.assign(plan, byTheBox, { hidden: null, leftovers: undefined, sizes: {} }, choice);
    const counts = seatCounts(catalogue, plan);
    plan.seats = counts.findLast((count) => count <= plan.seats) ?? counts[0];
  };
  const presets = games
    .filter((game) => game.edition_of === null)
    .map(({ name, title }) => ({
      label: title,
      isOn: plan.own === null && name === original,
      pick: () => choose({ game: name, own: null, deck: [], title: "" }),
    }));
  const own = deckChoices(catalogue, plan).map(({ key, label }) => ({
    label,
    isOn: plan.own === key,
    pick: () => choose({ own: key }),
  }));
  /** @type {[string, string][]} */
  const boxes = games
    .filter((game) => plan.own === null && (game.edition_of ?? game.name) === original)
    .map(({ name, title }) => [name, title]);
  return [
    chips(say.page_game, "radio", [...presets, ...own], { class: "unlabelled", isFlowing: true }),
    boxes.length > 1 && menu(say.page_box, boxes, plan.game, (box) => (plan.game = box)),
    deckFields(catalogue, plan),
  ];
}

/**
 * Folded away, since most tables play by the box.
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function houseRules({ games, answers }, plan) {
  const box = games.find(({ name }) => name === plan.game);
  if (box && box.hidden.length > 1 && plan.own === null) {
    /** @type {[number | null, string][]} */
    const counts = box.hidden.map((count, place) => [place === 0 ? null : count, String(count)]);
    const hide = (/** @type {number | null} */ hidden) =>
      Object.assign(plan, { hidden, leftovers: undefined, sizes: {} });
    return oneOf(say.page_cards_hidden, counts, plan.hidden ?? null, hide);
  }
  if (!box?.answers) return false;

  /** @type {string[]} */
  const changed = [];
  /**
   * @template {"answers" | "suggestions" | "dice"} Rule
   * @param {string} legend
   * @param {Rule} rule
   * @param {[Plan[Rule], string][]} ways With `null` for the box's own.
   */
  const field = (legend, rule, ways) => {
    for (const [way, words] of ways) if (way !== null && way === plan[rule]) changed.push(words);
    return oneOf(legend, ways, plan[rule], (way) => (plan[rule] = way));
  };
  const fields = [
    field(
      say.page_who_answers,
      "answers",
      answers.map((way) => [way === box.answers ? null : way, say.page_answers({ way })]),
    ),
    field(
      say.page_suggestion_names,
      "suggestions",
      [0, 2, 3].map((any) => [any || null, say.page_names_cards({ any })]),
    ),
    box.dice !== null &&
      plan.own === null &&
      field(
        say.page_we_roll,
        "dice",
        [2, 1].map((dice) => [dice === box.dice ? null : dice, say.page_dice({ dice })]),
      ),
  ];
  const now = h("b", {}, changed.join("; ") || say.page_as_in_box);
  return fold([say.page_house_rules, " ", now], fields);
}
