// The three contest problems: a list of them, and a screen for each.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { oneOf } from "../forms/controls.js";
import { say } from "../say.js";
import { amend, back } from "../state/route.js";
import { plainScreen } from "../views/frame.js";
import { door } from "../views/home.js";
import { button, fold, noAnswer, panel } from "../views/parts.js";
import { boardTab } from "./board.js";
import { broadcastTab } from "./broadcast.js";
import { checkTab } from "./check.js";
import { ducksTab } from "./ducks.js";
import { listing, prose } from "./parts.js";
import { viennaTab } from "./vienna.js";

/** @import { Lesson } from "../protocol.js" */

const EXPLORERS = { ducks: ducksTab, vienna: viennaTab, broadcast: broadcastTab };

/** @typedef {keyof typeof EXPLORERS} Problem */

const backButton = () => button(say.page_back, back, { class: "quiet" });

export function problemsScreen() {
  const problems = /** @type {Problem[]} */ (Object.keys(EXPLORERS));
  const item = (/** @type {Problem} */ problem) =>
    door(problem, say.page_problem_title({ problem }), say.page_problem_about({ problem }), {
      screen: "problem",
      problem,
    });
  return plainScreen({ title: say.page_solve, corner: backButton(), body: problems.map(item) });
}

/** @param {Problem} problem */
export function problemScreen(problem, wanted = "read") {
  const reply = lookUp("lesson", { problem });
  const lesson = reply.ok;
  const tabs = {
    read: () => (lesson ? readTab(lesson) : noAnswer(reply)),
    explore: () => (lesson ? EXPLORERS[problem](lesson) : noAnswer(reply)),
    ...(problem === "broadcast" && { build: boardTab }),
    check: () => (lesson ? checkTab(problem, lesson) : noAnswer(reply)),
  };
  const tab = Object.hasOwn(tabs, wanted) ? wanted : "read";
  /** @type {[string, string][]} */
  const names = Object.keys(tabs).map((tab) => [tab, say.page_problem_tab({ tab })]);
  return plainScreen({
    title: say.page_problem_title({ problem }),
    corner: backButton(),
    body: [
      oneOf(say.page_problem_tabs, names, tab, (tab) => amend({ tab }), "unlabelled"),
      h("div.stack", { key: tab }, Reflect.get(tabs, tab)()),
    ],
  });
}

/** @param {Lesson} lesson */
function readTab({ title, source, statement, example, hints, editorial, solutions }) {
  return [
    panel(title, h("p.hint", {}, source), prose(statement)),
    panel(
      say.page_example,
      listing(say.page_input, example.input),
      listing(say.page_output, example.output),
    ),
    panel(
      say.page_stuck,
      hints.map((hint, at) => fold(say.page_hint_number({ number: at + 1 }), prose(hint))),
      fold(say.page_editorial, prose(editorial)),
      solutions.map(([name, source]) =>
        fold(say.page_solution_in({ name }), listing(name, source)),
      ),
    ),
  ];
}
