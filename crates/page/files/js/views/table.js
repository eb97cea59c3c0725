// The frame of a game in progress: one panel at a time on a phone, side by side on a laptop.

import { h } from "../dom.js";
import { tryAgain } from "../engine.js";
import { moveButtons, news } from "../play/move.js";
import { scene } from "../play/scene.js";
import { paperGrid } from "../practice/paper.js";
import { say } from "../say.js";
import { edits, travel } from "../state/edits.js";
import { notify } from "../state/notice.js";
import { here, openSheet, showTab, visit } from "../state/route.js";
import { advice } from "./advice.js";
import { hideButton } from "./dialogs.js";
import { dock, masthead } from "./frame.js";
import { grid } from "./grid.js";
import { icon } from "./icons.js";
import { wide } from "./layout.js";
import { button, iconButton, panel, warning } from "./parts.js";
import { review } from "./review.js";
import { summary } from "./summary.js";
import { turns } from "./turns.js";

/** @import { Content } from "../dom.js" */
/** @import { Notebook, Recorded } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * What a table of friends puts in the place of my own games and moves.
 * @typedef {{ corner?: Content, alarm?: Content, actions?: Content }} Company
 */

const TABS = /** @type {const} */ ([
  { name: "play", label: say.page_table, view: scene },
  { name: "grid", label: say.page_grid, view: anyGrid },
  { name: "turns", label: say.page_turns, view: turns },
  { name: "ask", label: say.page_ask_tab, view: advice },
  { name: "review", label: say.page_review, view: review },
]);

/**
 * @param {Game} game
 * @param {Company} company
 */
export function table(game, company = {}) {
  const notebook = game.reading.ok;
  const games = () => openSheet({ name: "games" });
  return [
    masthead(
      notebook?.title,
      company.corner ?? button(say.page_games, games, { icon: "folder", class: "quiet" }),
    ),
    h(
      "main",
      {
        class: wide.matches && notebook && "side-by-side",
        "aria-busy": String(
          game.isChanging || (!game.reading.error && notebook?.text !== game.stored),
        ),
      },
      notebook ? panels(game, notebook, company) : unreadable(game),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
function anyGrid(game, notebook) {
  return (game.showsMarks ? paperGrid : grid)(game, notebook);
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {Company} company
 */
function panels(game, notebook, company) {
  const playing = !notebook.outcome && game.table;
  const tabs = TABS.filter(
    ({ name }) =>
      !(name === "grid" && wide.matches) &&
      !(name === "play" && !game.table) &&
      !(name === "ask" && (game.table ? !game.isAdvised : game.isOnPaper)) &&
      !(name === "review" && playing),
  );
  const current = tabs.find(({ name }) => name === here().tab) ?? tabs[0];
  const tab = (/** @type {(typeof TABS)[number]} */ { name, label }) => {
    const onclick = () => {
      showTab(name === tabs[0].name ? undefined : name);
      if (!wide.matches) scrollTo(0, 0);
    };
    const isCurrent = name === current.name;
    return h("button", { onclick, "aria-current": isCurrent && "page" }, icon(name), label);
  };
  const controls = dock(
    standing(game, notebook),
    company.alarm,
    playing && news(game, playing),
    notebook.may_peek && !game.table && peek(game, notebook),
    h(
      "div.actions",
      {},
      hideButton(),
      company.actions || (playing ? moveButtons(game, playing) : actions(game, notebook)),
    ),
    h("nav.tabs", { "aria-label": say.page_views }, tabs.map(tab)),
  );
  const view = h("div", { key: current.name }, current.view(game, notebook));
  const top = !game.isOnPaper && summary(game, notebook);
  if (wide.matches) {
    const side = h("div.stack", {}, top, controls, view);
    return h("div.columns", { key: "wide" }, anyGrid(game, notebook), side);
  }
  // A slip takes the grid's place, so that it is seen however far the grid was scrolled.
  const [isGrid, isSlip] = [current.name === "grid", !game.isOnPaper && game.isStuck];
  const upper = (isGrid || isSlip) && h("div.stack", {}, top);
  return h("div.stack", {}, upper, !(isGrid && isSlip) && view, controls);
}

/**
 * The end of the game, or the solution, in view whatever the tab and the scroll.
 * @param {Game} game
 * @param {Notebook} notebook
 */
function standing(game, { outcome }) {
  const solution = !game.isOnPaper && game.marks.ok?.solution;
  const words = outcome ?? (solution && say.page_solved_as({ cards: solution.cards.join(", ") }));
  return words && h("p.strip.solved", { role: "status" }, icon("check"), h("span", {}, words));
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
function peek(game, { players }) {
  /** @type {Recorded} */
  const start = { kind: "note", owner: players.length, cards: [], least: 0, most: 0 };
  const note = () => openSheet({ name: "turn", start }, game.text);
  const words = h("span", {}, say.page_may_peek);
  return h("div.strip", {}, words, button(say.page_note_it, note, { class: "quiet" }));
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
function actions(game, { next, me, players, outcome, practice }) {
  const whose = { mine: next === me, name: players[next].name };
  const screen = practice ? "practice" : "setup";
  const [label, onclick] = outcome
    ? [say.page_next_game, () => visit({ screen, game: game.id })]
    : [say.page_record_whose(whose), () => openSheet({ name: "turn" }, game.text)];
  return [
    h("button.button.primary", { onclick }, h("span.clipped", {}, label)),
    !practice && historyButtons(game),
  ];
}

/** @param {Game} game */
function historyButtons({ id }) {
  const made = edits(id);
  const step = (/** @type {"undo" | "redo"} */ way) => {
    const [label, done] =
      way === "undo" ? [say.page_undo, say.page_undone] : [say.page_redo, say.page_redone];
    const go = () => notify(done({ edit: travel(id, way) ?? "" }));
    return iconButton(way, label, go, { disabled: made[way].length === 0 });
  };
  return [step("undo"), step("redo")];
}

/** @param {Game} game */
function unreadable(game) {
  const problem = game.reading.error;
  if (!problem) return h("p.waiting", {}, say.page_opening);
  const mend = () => openSheet({ name: "text" }, game.stored);
  const action = problem.isLost
    ? button(say.page_try_again, tryAgain, { class: "primary" })
    : button(say.page_mend_text, mend, { class: "primary", icon: "edit" });
  return [
    panel(say.page_unreadable, warning(problem.words)),
    dock(h("div.actions", {}, hideButton(), action, historyButtons(game))),
  ];
}
