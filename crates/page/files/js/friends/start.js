// Sets a table for friends: with a phone each, or with one to pass round.

import { isServed } from "../delivery.js";
import { h } from "../dom.js";
import { call } from "../engine.js";
import { challengeFields, dealButton } from "../forms/challenge.js";
import { oneOf, textField } from "../forms/controls.js";
import { dealOf, headerOf } from "../forms/plan.js";
import { countField, gameFields } from "../forms/rules.js";
import { planAfter } from "../forms/setup.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { restart } from "../state/route.js";
import { keepTable, randomToken } from "../state/tables.js";
import { coverFor } from "../views/cover.js";
import { formScreen, step } from "../views/frame.js";
import { dueButton, noAnswer } from "../views/parts.js";
import { request } from "./server.js";

/** @import { Help, Terms } from "../protocol.js" */

/** @type {[boolean, string][]} */
const PHONES = [
  [true, say.page_phone_each],
  [false, say.page_one_phone],
];

/**
 * @param {Terms} terms
 * @param {string} name
 */
async function host(terms, name) {
  const [table, secret] = [randomToken(), randomToken()];
  const { ok, error } = await request({ table, secret }, { op: "open", terms, name });
  if (ok) keepTable(table, { secret, title: ok.title });
  return { game: table, error };
}

/**
 * @param {Terms} terms
 * @param {string[]} names
 */
async function gather(terms, names) {
  const game = randomToken();
  const { ok, error } = await call("gather", {
    terms,
    names,
    chance: [randomToken(), randomToken()],
  });
  if (ok) {
    const holder = ok.sight.chairs[0].name;
    coverFor(holder);
    keepTable(game, { log: ok.log, title: ok.sight.title, holder });
  }
  return { game, error };
}

export function friendsScreen() {
  const title = say.page_with_friends;
  const { reply, catalogue, plan } = planAfter("friends", "");
  if (!catalogue) return formScreen({ title, body: noAnswer(reply) });
  const { deal, error, isBusy } = dealOf(plan);
  const choice = draftOf("company", "", () => ({
    level: catalogue.levels[1],
    help: /** @type {Help} */ ("pencil"),
    hasPhones: isServed,
    name: "",
  }));
  const { level, help, hasPhones } = choice;
  const chairs = plan.chairs.slice(0, plan.seats);
  const names = chairs.map(({ name }) => name.trim()).filter(Boolean);
  const nameField = (/** @type {{ name: string }} */ chair, /** @type {number} */ seat) =>
    textField(say.page_seat_name({ seat: seat + 1 }), chair, "name", {
      placeholder: say.page_name_or_program,
      maxlength: 20,
    });
  const start = async () => {
    if (!deal) return;
    const terms = { header: headerOf(plan, deal).header, level, help };
    const { game, error } = await (hasPhones ? host(terms, choice.name) : gather(terms, names));
    if (!error) restart({ screen: "party", game });
    return error;
  };
  const missing =
    ((!deal || error) && say.page_finish_deck) ||
    (hasPhones ? !choice.name.trim() && say.page_name_due : names.length < 2 && say.page_names_due);
  return formScreen({
    title,
    isBusy,
    body: [
      step(say.page_the_game, gameFields(catalogue, plan, error), countField(catalogue, plan)),
      step(
        say.page_the_seats,
        isServed && oneOf(say.page_phones, PHONES, hasPhones, (each) => (choice.hasPhones = each)),
        hasPhones
          ? textField(say.page_your_name, choice, "name", {
              placeholder: say.page_your_name,
              maxlength: 20,
            })
          : chairs.map(nameField),
        h("p.hint", {}, say.page_programs_fill),
      ),
      step(say.page_challenge, challengeFields(catalogue, choice)),
    ],
    action: missing
      ? dueButton(missing)
      : dealButton(hasPhones ? say.page_set_table : say.page_deal, start),
  });
}
