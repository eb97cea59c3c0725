// A short position with one provable solution. A link with its game, level, seed and players
// shares it.

import { h, onceDrawn } from "../dom.js";
import { lookUp } from "../engine.js";
import { pickParts } from "../forms/controls.js";
import { fills } from "../lists.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { linkTo } from "../state/links.js";
import { amend, ownAddress } from "../state/route.js";
import { formScreen } from "../views/frame.js";
import {
  button,
  dueButton,
  linkField,
  mainButton,
  noAnswer,
  panel,
  strip,
  turnNumber,
} from "../views/parts.js";
import { clearedOn, dealt, pencilGrid } from "../views/pencil.js";
import { stepList } from "../views/why.js";

/** @import { Puzzling, Remark } from "../protocol.js" */

/** Six digits, which are easy to pass on. */
export function randomSeed() {
  return 100_000 + Math.floor(900_000 * Math.random());
}

/** @param {Puzzling} which */
export function puzzleScreen(which) {
  const reply = lookUp("puzzle", which);
  const puzzle = reply.ok;
  if (!puzzle) return formScreen({ title: say.page_puzzle, body: noAnswer(reply) });
  const name = linkTo({ screen: "puzzle", puzzle: which });
  const draft = draftOf("puzzle", name, () => ({
    cards: /** @type {number[]} */ ([]),
    guess: /** @type {number[]} */ ([]),
    hints: 0,
    marks: /** @type {Record<string, boolean>} */ ({}),
  }));
  const { cards, guess, hints } = draft;
  const { steps, notebook } = puzzle;
  const { deck } = notebook;
  const keep = (/** @type {typeof draft.marks} */ marks) => (draft.marks = marks);
  const isAsked = guess.length > 0 && String(guess) === String(cards);
  const checked = isAsked ? lookUp("puzzle", { ...which, guess }) : undefined;
  const answer = checked?.ok?.answer;
  const shown = answer?.right ? steps : steps.slice(0, hints);
  const another = () => {
    amend({ puzzle: { ...which, seed: randomSeed() } });
    scrollTo(0, 0);
  };
  const hint = () => {
    draft.hints = Math.max(hints + 1, puzzle.first_hint);
    onceDrawn(() =>
      document.querySelector(".steps li:last-child")?.scrollIntoView({ block: "nearest" }),
    );
  };
  const isWhole = fills(cards, deck.groups);
  const paper = { marks: draft.marks, keep, given: dealt(notebook) };
  const told = (/** @type {Remark} */ { turn, text }) =>
    h("li", {}, turnNumber(turn), h("span", {}, text));
  return formScreen({
    title: say.page_puzzle,
    body: [
      h(
        "section.panel.stack.story",
        {},
        h("p", {}, puzzle.opening),
        h("ul.lines", {}, puzzle.turns.map(told)),
      ),
      pencilGrid(notebook, paper, null),
      panel(
        say.page_puzzle_answer,
        h("p", {}, puzzle.question),
        pickParts(notebook, deck.groups, draft, clearedOn(notebook, paper)),
      ),
      shown.length > 0 && panel(say.page_argument, stepList(shown)),
      sharing(ownAddress() + name, puzzle.command),
    ],
    problem: checked?.error,
    news: answer && strip(answer.right ? "solved" : "alarm", answer.text),
    action: answer?.right
      ? mainButton(say.page_another_puzzle, another)
      : [
          button(say.page_hint, hint, { disabled: hints >= steps.length }),
          isWhole && !isAsked
            ? mainButton(say.page_answer, () => (draft.guess = cards))
            : dueButton(isAsked && !answer ? say.page_checking : say.page_pick_cards),
        ],
  });
}

/**
 * @param {string} link
 * @param {string} command
 */
function sharing(link, command) {
  const inTerminal = h("p.hint", {}, say.page_in_terminal, " ", h("code", {}, command));
  return panel(say.page_share, linkField(link), inTerminal);
}
