// Which game, from which box, under which house rules, and for how many.

import { h } from "../dom.js";
import { say } from "../say.js";
import { fold, warning } from "../views/parts.js";
import { chips, labelled, menuField, oneOf } from "./controls.js";
import { deckChoices, deckFields } from "./deck.js";

/** @import { Failure } from "../engine.js" */
/** @import { Catalogue } from "../protocol.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
function seatCounts({ games, custom_seats: anyCount }, plan) {
  const preset = games.find(({ name }) => name === plan.game);
  return preset && plan.own === null ? preset.seats : anyCount;
}

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 * @param {Failure | undefined} error What is wrong with the deck.
 */
export function gameFields(catalogue, plan, error) {
  const { games } = catalogue;
  const family = games.find(({ name }) => name === plan.game)?.family;
  const choose = (/** @type {Partial<Plan>} */ choice) => {
    const byTheBox = { answers: null, suggestions: null, dice: null, isFaceDown: undefined };
    Object.assign(plan, byTheBox, { hidden: null, leftovers: undefined, sizes: {} }, choice);
    const counts = seatCounts(catalogue, plan);
    plan.seats = counts.findLast((count) => count <= plan.seats) ?? counts[0];
  };
  const presets = games
    .filter((game) => game.family === game.name)
    .map(({ name, title }) => ({
      label: title,
      isOn: plan.own === null && name === family,
      pick: () => choose({ game: name, own: null, deck: [], title: "" }),
    }));
  const own = deckChoices(catalogue, plan).map(({ key, label }) => ({
    label,
    isOn: plan.own === key,
    pick: () => choose({ own: key }),
  }));
  /** @type {[string, string][]} */
  const boxes = games
    .filter((game) => plan.own === null && game.family === family)
    .map(({ name, title }) => [name, title]);
  const { answers, suggestions, dice } = plan;
  const chooseBox = (/** @type {string} */ game) => choose({ game, answers, suggestions, dice });
  return [
    chips(say.page_game, "radio", [...presets, ...own], { class: "unlabelled", isFlowing: true }),
    boxes.length > 1 && menuField(say.page_box, boxes, plan.game, chooseBox),
    deckFields(catalogue, plan),
    error && warning(error.words),
    houseRules(catalogue, plan),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 */
export function countField(catalogue, plan) {
  const counts = labelled([...new Set([...seatCounts(catalogue, plan), plan.seats])], String);
  return oneOf(say.page_players, counts, plan.seats, (seats) =>
    Object.assign(plan, { seats, leftovers: undefined, guessed: undefined }),
  );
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
