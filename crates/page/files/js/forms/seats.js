// Who sits where, with how many cards, and which cards I can see.

import { h } from "../dom.js";
import { say } from "../say.js";
import { iconButton, quietButton } from "../views/parts.js";
import { labelled, oneOf, pickAny, stepper, textField, toggle } from "./controls.js";
import { headerOf, sizesOf } from "./plan.js";

/** @import { Deal, Seated } from "../protocol.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @param {Plan} plan
 * @param {Deal} deal
 */
export function seatFields(plan, deal) {
  const { chairs } = plan;
  const { header, people, leftovers, isFaceDown } = headerOf(plan, deal);
  const [{ players }, sizes] = [header, sizesOf(plan)];
  // A player takes their name, their cards and their turns along.
  const moveDown = (/** @type {number} */ seat) => {
    const next = (seat + 1) % plan.seats;
    for (const at of [seat, next]) sizes[people[at]] = players[at].size;
    [chairs[seat], chairs[next]] = [chairs[next], chairs[seat]];
  };
  const row = (/** @type {Seated} */ { name, size }, /** @type {number} */ place) => {
    const seat = place + 1;
    return h(
      "li",
      {},
      textField(say.page_seat_name({ seat }), chairs[place], "name", {
        placeholder: say.page_player({ seat }),
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        onkeydown: nextOnEnter,
      }),
      iconButton("down", say.page_move_on({ name }), () => moveDown(place)),
      stepper(
        (step) => say.page_seat_cards({ step, seat }),
        size ?? deal.sizes[place] ?? 0,
        (size) => (sizes[people[place]] = size),
        String(size ?? "?"),
      ),
    );
  };

  const isUnsure = players.some(({ size }) => size === null);
  const isUneven = [players.map(({ size }) => size), deal.sizes].some(
    (all) => new Set(all).size > 1,
  );
  // A card that my hand lacks went to someone else, unless I have seen it left over.
  const setUnsure = (/** @type {boolean} */ isUnsure) => {
    if (isUnsure) plan.guessed = { ...sizes };
    if (isUnsure && header.face_up.length > 0) plan.leftovers = header.face_up.length;
    for (const person of people.filter((person) => person !== plan.me)) {
      sizes[person] = isUnsure ? null : (plan.guessed?.[person] ?? undefined);
    }
  };
  const leftoverField = h(
    "div.spread",
    {},
    say.page_leftover_cards({ step: "count" }),
    stepper(
      (step) => say.page_leftover_cards({ step }),
      leftovers,
      (count) => (plan.leftovers = count),
    ),
  );
  const dealAgain = () => {
    [plan.sizes[plan.seats], plan.leftovers] = [{}, undefined];
  };
  const names = labelled(people, (_, seat) => players[seat].name);
  const sides = labelled([false, true], (isDown) =>
    isDown ? say.page_face_down : say.page_face_up,
  );
  const heads = [
    h("span", {}, say.page_in_turn_order),
    h("span.over-stepper", {}, say.page_cards_held),
  ];
  return [
    h("div", {}, h("p.label.spread", {}, heads), h("ol.seats", {}, players.map(row))),
    oneOf(say.page_i_am, [...names, [null, say.page_watching]], plan.me, (me) => (plan.me = me)),
    (isUneven || isUnsure) && toggle(say.page_unsure, isUnsure, setUnsure),
    isUnsure && leftoverField,
    leftovers > 0
      ? oneOf(
          say.page_left_over({ cards: leftovers }),
          sides,
          isFaceDown,
          (side) => (plan.isFaceDown = side),
        )
      : !isUnsure && h("p.hint", {}, say.page_lower_hands),
    leftovers !== deal.leftovers && quietButton(say.page_deal_as_box, dealAgain),
  ];
}

/**
 * The cards that I can see, each kind under its heading.
 * @param {Plan} plan
 * @param {Deal} deal
 */
export function cardSections(plan, deal) {
  const { header, leftovers, isFaceDown } = headerOf(plan, deal);
  const picker = (
    /** @type {"hand" | "faceUp"} */ field,
    /** @type {number[]} */ picked,
    /** @type {number[]} */ taken,
  ) => {
    const byName = {
      get cards() {
        return picked;
      },
      set cards(cards) {
        plan[field] = cards.map((card) => deal.deck.cards[card]);
      },
    };
    return pickAny(deal.deck, byName, taken);
  };
  const { hand, face_up: faceUp } = header;
  return [
    header.me !== null && { title: say.page_your_cards, fields: picker("hand", hand, faceUp) },
    leftovers > 0 &&
      !isFaceDown && { title: say.page_face_up_for_all, fields: picker("faceUp", faceUp, hand) },
  ].filter((section) => section !== false);
}

/** @param {KeyboardEvent} event */
function nextOnEnter({ key, target }) {
  if (key !== "Enter" || !(target instanceof HTMLElement)) return;
  const next = target.closest("li")?.nextElementSibling?.querySelector("input");
  if (next) next.focus();
  else target.blur();
}
