// A table as its form holds it, and the header that this comes to.

import { lookUp, steady } from "../engine.js";
import { say } from "../say.js";
import { choiceFor } from "./deck.js";

/** @import { Catalogue, CustomGroup, Deal, Header } from "../protocol.js" */
/** @import { OwnDeck } from "../state/decks.js" */

/**
 * Hand sizes, by person. One is missing while the rules decide it, and `null` if I do not know it.
 * @typedef {Record<number, number | null | undefined>} Sizes
 */

/**
 * A person is numbered by the seat that they had when the form opened.
 * @typedef {object} Plan
 * @property {string} game
 * @property {string} title
 * @property {CustomGroup[]} deck
 * @property {string | null} own Which deck of one's own, if any.
 * @property {OwnDeck} [last] The last game's own deck.
 * @property {string | null} answers With `null`, as the box has it.
 * @property {number | null} suggestions
 * @property {number | null} dice
 * @property {number | null} [hidden]
 * @property {string[]} known The people's names when the form opened.
 * @property {{ name: string, person: number }[]} chairs Those past `seats` may come back.
 * @property {number} seats
 * @property {Record<number, Sizes>} sizes For each number of seats.
 * @property {Sizes} [guessed] The sizes before I said that I do not know them.
 * @property {number | null} me A person.
 * @property {string[]} hand By name, so that it outlasts a change of deck.
 * @property {string[]} faceUp
 * @property {boolean} [isFaceDown] How leftovers lie, if not as the box has it.
 * @property {number} [leftovers] How many there are, where hand sizes do not tell.
 */

const USUAL_SEATS = 4;

/**
 * @param {Catalogue} catalogue
 * @param {Header | undefined} like The game to take after, in all but the cards dealt.
 * @returns {Plan}
 */
export function planLike(catalogue, like) {
  const { game = catalogue.games[0].name, deck = [], players = [] } = like ?? {};
  const [title, seats] = [like?.title ?? "", players.length || USUAL_SEATS];
  const last = deck.length > 0 ? { title, game, deck } : undefined;
  return {
    game,
    title,
    deck,
    own: last ? choiceFor(last) : null,
    last,
    answers: like?.answers ?? null,
    suggestions: like?.suggestions ?? null,
    dice: like?.dice ?? null,
    hidden: like?.hidden ?? null,
    known: players.map(({ name }) => name),
    chairs: players.map(({ name }, person) => ({ name, person })),
    seats,
    sizes: { [seats]: { ...players.map(({ size }) => size) } },
    me: like ? like.me : 0,
    hand: [],
    faceUp: [],
    isFaceDown: like && like.face_down + like.face_up.length > 0 ? like.face_down > 0 : undefined,
    leftovers: like && like.face_down + like.face_up.length,
  };
}

/** @param {Plan} plan */
export function dealOf(plan) {
  const { game, deck, hidden, seats, chairs } = plan;
  const { ok, error } = lookUp("deal", { game, deck, hidden, seats });
  while (chairs.length < seats) chairs.push({ name: "", person: chairs.length });
  return { deal: steady("deal", { ok }, plan).ok, error, isBusy: !ok && !error };
}

/** @param {Plan} plan */
export function sizesOf(plan) {
  return (plan.sizes[plan.seats] ??= {});
}

/**
 * Who sits in each seat. A known name brings its person, wherever it is typed, and any other name
 * is a new one for whoever is left.
 * @param {Plan} plan
 */
export function peopleOf({ chairs, seats, known }) {
  const plain = (/** @type {string} */ name) => name.trim().normalize().toLowerCase();
  const [taken, names] = [chairs.slice(0, seats), known.map(plain)];
  const named = taken.map(({ name }) => names.indexOf(plain(name)));
  const claims = named.map((person) =>
    person >= 0 && named.indexOf(person) === named.lastIndexOf(person) ? person : undefined,
  );
  const isFree = (/** @type {number} */ person) => !claims.includes(person);
  const displaced = taken.filter(
    ({ person }, seat) => isFree(person) && claims[seat] !== undefined,
  );
  return taken.map(
    ({ person }, seat) =>
      claims[seat] ?? (isFree(person) ? person : (displaced.shift()?.person ?? person)),
  );
}

/**
 * The header so far, how many cards are left over, and what is still missing.
 * @param {Plan} plan
 * @param {Deal} deal
 */
export function headerOf(plan, deal) {
  const { game, deck, answers, suggestions, dice, hidden } = plan;
  const people = peopleOf(plan);
  const players = people.map((person, seat) => {
    const name = plan.chairs[seat].name.trim() || say.page_player({ seat: seat + 1 });
    const { [person]: size = deal.sizes[seat] ?? 0 } = sizesOf(plan);
    return { name, size };
  });
  const me = plan.me !== null && people.includes(plan.me) ? people.indexOf(plan.me) : null;
  const sizes = players.map(({ size }) => size);
  const leftovers = sizes.includes(null)
    ? (plan.leftovers ?? deal.leftovers)
    : sizes.reduce((/** @type {number} */ left, size) => left - (size ?? 0), deal.in_play);
  const isFaceDown = plan.isFaceDown ?? deal.is_face_down;
  const places = (/** @type {string[]} */ names) =>
    [...deal.deck.cards.keys()].filter((card) => names.includes(deal.deck.cards[card]));
  /** @type {Header} */
  const header = {
    game,
    deck,
    title: plan.title.trim() || null,
    answers,
    suggestions,
    dice,
    hidden,
    players,
    me,
    hand: me === null ? [] : places(plan.hand),
    face_up: leftovers > 0 && !isFaceDown ? places(plan.faceUp) : [],
    face_down: isFaceDown ? Math.max(0, leftovers) : 0,
  };

  const [held, shown] = [header.hand.length, header.face_up.length];
  const due = me === null ? 0 : (sizes[me] ?? held);
  const missing =
    (me === null && plan.me !== null && say.page_who_are_you) ||
    (leftovers < 0 && say.page_too_many({ cards: -leftovers })) ||
    (held !== due && say.page_your_cards_due({ picked: held, due })) ||
    (shown + header.face_down !== leftovers &&
      say.page_face_up_due({ picked: shown, due: leftovers }));
  return { header, people, leftovers, isFaceDown, missing };
}
