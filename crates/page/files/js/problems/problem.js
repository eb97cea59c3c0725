// The three contest problems: a list of them, and a screen for each.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { labelled, oneOf } from "../forms/controls.js";
import { say } from "../say.js";
import { amend, back, visit } from "../state/route.js";
import { plainScreen } from "../views/frame.js";
import { door } from "../views/home.js";
import { fold, noAnswer, panel, quietButton } from "../views/parts.js";
import { broadcastTab } from "./broadcast.js";
import { checkTab } from "./check.js";
import { ducksTab } from "./ducks.js";
import { listing, prose } from "./parts.js";
import { playbookTab } from "./playbook.js";
import { viennaTab } from "./vienna.js";

/** @import { Content } from "../dom.js" */
/** @import { Lesson } from "../protocol.js" */

const EXPLORERS = { ducks: ducksTab, vienna: viennaTab, broadcast: broadcastTab };

/** @typedef {keyof typeof EXPLORERS} Problem */

const backButton = () => quietButton(say.page_back, back);

export function problemsScreen() {
  const problems = /** @type {Problem[]} */ (Object.keys(EXPLORERS));
  const item = (/** @type {Problem} */ problem) =>
    door(problem, say.page_problem_title({ problem }), say.page_problem_about({ problem }), () =>
      visit({ screen: "problem", problem }),
    );
  return plainScreen({ title: say.page_solve, corner: backButton(), body: problems.map(item) });
}

/** @param {Problem} problem */
export function problemScreen(problem, wanted = "read") {
  const reply = lookUp("lesson", { problem });
  /** @type {Record<string, (lesson: Lesson) => Content>} */
  const tabs = {
    read: readTab,
    explore: EXPLORERS[problem],
    ...(problem === "broadcast" && { build: playbookTab }),
    check: (lesson) => checkTab(problem, lesson),
  };
  const tab = Object.hasOwn(tabs, wanted) ? wanted : "read";
  const names = labelled(Object.keys(tabs), (tab) => say.page_problem_tab({ tab }));
  return plainScreen({
    title: say.page_problem_title({ problem }),
    corner: backButton(),
    body: [
      oneOf(say.page_problem_tabs, names, tab, (tab) => amend({ tab }), "unlabelled"),
      h("div.stack", { key: tab }, reply.ok ? tabs[tab](reply.ok) : noAnswer(reply)),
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
