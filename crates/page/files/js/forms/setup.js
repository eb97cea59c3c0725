// A table: set up for a new game, or mended in the middle of one.

import { h } from "../dom.js";
import { call, isPending, lookUp } from "../engine.js";
import { say } from "../say.js";
import { cancelDraft, draftOf, dropDraft } from "../state/drafts.js";
import { here, openGame, visit } from "../state/route.js";
import * as shelf from "../state/shelf.js";
import { formScreen, step } from "../views/frame.js";
import { dueButton, mainButton, noAnswer } from "../views/parts.js";
import { keeping, takeDeck } from "./deck.js";
import { dealOf, headerOf, planLike } from "./plan.js";
import { countField, gameFields, houseRules } from "./rules.js";
import { cardSections, seatFields } from "./seats.js";
import { Form } from "./sheet.js";

/** @import { Failure, Reply } from "../engine.js" */
/** @import { Catalogue, Header, Notebook } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "../views/dialogs.js" */
/** @import { Plan } from "./plan.js" */

/** @type {{ header: string, error?: Failure } | undefined} */
let lastStart;

/**
 * The presets, and a plan that takes after the game `id`: the same people often play again.
 * @param {string} name
 * @param {string | undefined} id Not known yet, if it is missing.
 */
export function planAfter(name, id) {
  const [text, reply] = [shelf.load(id ?? ""), lookUp("games", {})];
  const last = text === null ? undefined : lookUp("read", { notebook: text });
  const catalogue = reply.ok;
  if (!catalogue || id === undefined || (last && isPending(last))) return { reply };
  const like = last?.ok?.header;
  const plan = draftOf(name, JSON.stringify(like ?? null), () => planLike(catalogue, like));
  takeDeck(catalogue, plan);
  return { reply, catalogue, plan };
}

/**
 * The game `id` or, since the program's players are at no real table, the newest that had one.
 * @param {string} id
 */
function realGame(id) {
  for (const other of id ? [id, ...shelf.ids()] : []) {
    const { ok, error } = lookUp("admit", { notebook: shelf.load(other) ?? "" });
    if (!ok && !error) return undefined;
    if (ok && !ok.is_practice) return other;
  }
  return "";
}

/** @param {string} id The game to take after, if any. */
export function setupScreen(id) {
  const [title, name] = [say.page_new_game, `setup ${id}`];
  const { reply, catalogue, plan } = planAfter(name, realGame(id));
  if (!catalogue) return formScreen({ title, body: noAnswer(reply) });

  const { deal, error, isBusy } = dealOf(plan);
  const { header, missing } = deal ? headerOf(plan, deal) : {};
  const start = async (/** @type {Header} */ header) => {
    const { ok, error } = await begin(catalogue, plan, header, (it) => call("start", it));
    lastStart = { header: JSON.stringify(header), error };
    if (ok) dropDraft(name);
  };
  return formScreen({
    title,
    cancel: () => cancelDraft(name, () => visit({ screen: "setup", game: id })),
    isBusy,
    hasCards: true,
    body: [
      step(say.page_the_game, gameFields(catalogue, plan, error)),
      step(say.page_the_seats, countField(catalogue, plan), deal && seatFields(plan, deal)),
      deal && cardSections(plan, deal).map(({ title, fields }) => step(title, fields)),
    ],
    problem: lastStart?.header === JSON.stringify(header) ? lastStart?.error : undefined,
    action:
      error || !header || missing
        ? dueButton((!error && missing) || say.page_finish_deck)
        : mainButton(say.page_start, () => start(header)),
  });
}

/**
 * Opens the game that `request` makes, and keeps its deck if that is one's own.
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 * @param {Header} header
 * @param {(header: Header) => Promise<Reply<Notebook>>} request
 * @param {Partial<shelf.Extras>} [extras]
 */
export async function begin(catalogue, plan, header, request, extras) {
  const [place, own] = [here(), keeping(catalogue, plan)];
  const reply = await request({ ...header, title: own?.title ?? header.title });
  // A second tap, however late, finds that the first has moved on.
  if (here() !== place) return {};
  if (reply.ok) {
    own?.keep();
    openGame(shelf.add(reply.ok.text, extras));
  }
  return reply;
}

/**
 * @param {Game} game
 * @returns {SheetView}
 */
export function seatsForm(game) {
  const { notebook } = game;
  const [title, reply] = [say.page_players_and_rules, lookUp("games", {})];
  const catalogue = reply.ok;
  if (!catalogue) return { title, body: noAnswer(reply) };

  const names = (/** @type {number[]} */ cards) => cards.map((card) => notebook.deck.cards[card]);
  const blank = () => ({
    ...planLike(catalogue, notebook.header),
    hand: names(notebook.hand),
    faceUp: names(notebook.face_up),
  });
  const form = new Form(game, blank, JSON.stringify(notebook.header));
  const plan = form.draft;
  const { deal, error } = dealOf(plan);
  if (!deal) return { title, body: noAnswer({ error }) };

  const { header, people, missing } = headerOf(plan, deal);
  const from = people.map((person) => (person < plan.known.length ? person : null));
  return form.sheet({
    title,
    body: [
      houseRules(catalogue, plan),
      countField(catalogue, plan),
      seatFields(plan, deal),
      cardSections(plan, deal).map(({ title, fields }) =>
        h("section.stack", { "aria-label": title }, h("h3", {}, title), fields),
      ),
    ],
    hint: say.page_turns_follow,
    next: missing || (() => form.save({ do: "reseat", header, from })),
  });
}
