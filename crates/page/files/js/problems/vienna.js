// Black Vienna: a game, one turn at a time.

import { h } from "../dom.js";
import { call, lookUp } from "../engine.js";
import { textField } from "../forms/controls.js";
import { randomSeed } from "../practice/puzzle.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { button, fold, panel, warning } from "../views/parts.js";
import { stepList } from "../views/why.js";
import { VERBATIM, latest, listing, numberField, turnStepper, verdict } from "./parts.js";

/** @import { Lesson, Moment } from "../protocol.js" */

/** So few gangs are listed without being asked for. */
const FEW = 12;

/** @param {Lesson} lesson */
export function viennaTab({ example }) {
  const draft = draftOf("vienna", "", () => ({ text: example.input, game: 1, turn: 0 }));
  const { ok, error, busy } = latest("vienna", lookUp("vienna", draft));
  const generate = async () => {
    const [before, { ok, error }] = [{ ...draft }, await call("generate", { seed: randomSeed() })];
    if (!ok) return notify(error?.words ?? "");
    Object.assign(draft, { text: ok, game: 1, turn: 0 });
    notify(say.page_game_generated, () => Object.assign(draft, before));
  };
  const choose = (/** @type {number} */ game) => Object.assign(draft, { game, turn: 0 });
  return [
    panel(
      say.page_input,
      textField(say.page_games_field, draft, "text", { rows: 6, ...VERBATIM }),
      button(say.page_generate, generate),
      error && warning(error.words),
    ),
    h(
      "div.stack",
      busy,
      ok &&
        panel(
          ok.deal,
          ok.games > 1 && numberField(say.page_game_number, [1, ok.games], ok.game, choose),
          turnStepper(draft, ok.turn, ok.turns),
          h("p", {}, ok.heard),
          ok.gangs.map(considered),
        ),
      ok?.conclusion && argument(ok),
    ),
  ];
}

/**
 * @param {string[]} gangs
 * @param {number} seat
 */
function considered(gangs, seat) {
  const title = say.page_considers({ player: seat + 1, count: gangs.length });
  const list = h("p.verbatim", {}, gangs.join(" "));
  return gangs.length > FEW ? fold(title, list) : h("div.few", {}, h("b", {}, title), list);
}

/** @param {Moment} moment The one that decides the answer. */
function argument({ conclusion, why, steps, deals }) {
  return panel(
    say.page_argument,
    verdict(true, conclusion ?? ""),
    steps.length > 0
      ? [h("p", {}, why), stepList(steps)]
      : listing(why, deals.join("\n"), "wrapped"),
  );
}
