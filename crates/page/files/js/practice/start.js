// Chooses a game to play against the program, or a puzzle.

import { h } from "../dom.js";
import { call } from "../engine.js";
import { challengeFields, dealButton } from "../forms/challenge.js";
import { textField, toggle, typed } from "../forms/controls.js";
import { dealOf, headerOf } from "../forms/plan.js";
import { countField, gameFields } from "../forms/rules.js";
import { begin, planAfter } from "../forms/setup.js";
import { say } from "../say.js";
import { draftOf, dropDraft } from "../state/drafts.js";
import { visit } from "../state/route.js";
import { formScreen, step } from "../views/frame.js";
import { button, dueButton, noAnswer } from "../views/parts.js";
import { randomSeed } from "./puzzle.js";

/** @import { Header, Help } from "../protocol.js" */

/** @param {string} id The game to take after, if any. */
export function practiceScreen(id) {
  const name = `practice ${id}`;
  const { reply, catalogue, plan } = planAfter(name, id);
  if (!catalogue) return formScreen({ title: say.page_practice, body: noAnswer(reply) });
  const { deal, error, isBusy } = dealOf(plan);
  const choice = draftOf("challenge", "", () => ({
    level: catalogue.levels[0],
    help: /** @type {Help} */ ("grid"),
    isFree: false,
    seed: "",
  }));
  const { level, help, isFree } = choice;
  const seed = () => (choice.seed ? Number(choice.seed) : randomSeed());
  const puzzle = () =>
    visit({
      screen: "puzzle",
      puzzle: { game: plan.game, level, seed: seed(), players: plan.seats },
    });
  const seedField = textField(say.page_deal_number, choice, "seed", {
    inputmode: "numeric",
    placeholder: say.page_deal_number_hint,
    oninput: typed((text) => (choice.seed = text.replace(/\D/g, "").slice(0, 15))),
  });
  const start = async (/** @type {Header} */ header) => {
    const request = (/** @type {Header} */ header) =>
      call("practise", { header, level, seed: seed(), free: isFree });
    const { ok, error } = await begin(catalogue, plan, header, request, {
      marks: help === "grid" ? null : {},
      hasFacts: help === "facts",
    });
    if (!ok) return error;
    dropDraft(name);
    choice.seed = "";
  };
  return formScreen({
    title: say.page_practice,
    isBusy,
    body: [
      h("p.welcome", {}, say.page_practice_welcome),
      step(say.page_the_game, gameFields(catalogue, plan, error), countField(catalogue, plan)),
      step(
        say.page_challenge,
        challengeFields(catalogue, choice),
        toggle(say.page_free_play, isFree, (isFree) => (choice.isFree = isFree)),
        seedField,
      ),
    ],
    action:
      !deal || error
        ? dueButton(say.page_finish_deck)
        : [
            plan.own === null && button(say.page_a_puzzle, puzzle),
            dealButton(say.page_deal, () => start(headerOf(plan, deal).header)),
          ],
  });
}
