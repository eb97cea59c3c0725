// Chooses a game to play against the program, or a puzzle.

import { h } from "../dom.js";
import { call } from "../engine.js";
import { oneOf, textField, toggle, typed } from "../forms/controls.js";
import { dealOf, headerOf } from "../forms/plan.js";
import { gameFields, houseRules, seatCounts } from "../forms/rules.js";
import { countField } from "../forms/seats.js";
import { begin, planAfter } from "../forms/setup.js";
import { say } from "../say.js";
import { draftOf, dropDraft } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { visit } from "../state/route.js";
import { formScreen, step } from "../views/frame.js";
import { button, dueButton, noAnswer, warning } from "../views/parts.js";
import { randomSeed } from "./puzzle.js";

/** @import { Problem } from "../engine.js" */
/** @import { Plan } from "../forms/plan.js" */
/** @import { Catalogue, Header, Help } from "../protocol.js" */

/** @type {[Help, string][]} */
const HELP = [
  ["pencil", say.page_on_paper],
  ["facts", say.page_plain_facts],
  ["grid", say.page_fills_itself],
];

/** @param {{ help: Help }} choice */
export function helpField(choice) {
  return oneOf(say.page_notes, HELP, choice.help, (help) => (choice.help = help));
}

/**
 * @param {Catalogue} catalogue
 * @param {{ level: string }} choice
 */
export function levelField({ levels }, choice) {
  /** @type {[string, string][]} */
  const names = levels.map((level) => [level, say.page_level_name({ level })]);
  return oneOf(say.page_level, names, choice.level, (level) => (choice.level = level));
}

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 * @param {Problem | undefined} error
 */
export function gameStep(catalogue, plan, error) {
  return step(
    say.page_the_game,
    gameFields(catalogue, plan),
    error && warning(error.words),
    houseRules(catalogue, plan),
    countField(plan, seatCounts(catalogue, plan)),
  );
}

let isDealing = false;

/** @param {string} id The game to take after, if any. */
export function practiceScreen(id) {
  const name = `practice ${id}`;
  const { reply, catalogue, plan } = planAfter(name, id);
  if (!catalogue) return formScreen({ title: say.page_practice, body: noAnswer(reply) });
  const { deal, error, isCurrent } = dealOf(plan);
  const { levels } = catalogue;
  const choice = draftOf("challenge", "", () => ({
    level: levels[0],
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
    isDealing = true;
    const request = (/** @type {Header} */ header) =>
      call("practise", { header, level, seed: seed(), free: isFree });
    const { ok, error } = await begin(catalogue, plan, header, request, {
      marks: help === "grid" ? null : {},
      hasFacts: help === "facts",
    });
    isDealing = false;
    if (error) notify(error.words);
    if (!ok) return;
    dropDraft(name);
    choice.seed = "";
  };
  return formScreen({
    title: say.page_practice,
    isBusy: !isCurrent && !error,
    body: [
      h("p.welcome", {}, say.page_practice_welcome),
      gameStep(catalogue, plan, error),
      step(
        say.page_challenge,
        levelField(catalogue, choice),
        helpField(choice),
        toggle(say.page_free_play, isFree, (isFree) => (choice.isFree = isFree)),
        seedField,
      ),
    ],
    action:
      !deal || error || isDealing
        ? dueButton(isDealing ? say.page_dealing : say.page_finish_deck)
        : [
            plan.own === null && button(say.page_a_puzzle, puzzle),
            button(say.page_deal, () => start(headerOf(plan, deal).header), { class: "primary" }),
          ],
  });
}
