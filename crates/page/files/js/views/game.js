// The frame of a game in progress: one panel at a time on a phone, side by side on a laptop.

import { isFetching } from "../delivery.js";
import { h } from "../dom.js";
import { tryAgain } from "../engine.js";
import { moveButtons } from "../play/move.js";
import { scene } from "../play/scene.js";
import { news } from "../play/story.js";
import { say } from "../say.js";
import { edits, travel } from "../state/edits.js";
import { notify } from "../state/notice.js";
import { here, openSheet, showTab, visit } from "../state/route.js";
import { advice } from "./advice.js";
import { hideButton } from "./cover.js";
import { dock, masthead } from "./frame.js";
import { wide } from "./grid-frame.js";
import { grid } from "./grid.js";
import { icon } from "./icons.js";
import { iconButton, mainButton, panel, quietButton, strip, warning } from "./parts.js";
import { paperGrid } from "./pencil.js";
import { review } from "./review.js";
import { summary } from "./summary.js";
import { turns } from "./turns.js";

/** @import { Content } from "../dom.js" */
/** @import { Recorded } from "../protocol.js" */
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
export function gameScreen(game, company = {}) {
  const notebook = game.reading.ok;
  const games = () => openSheet({ name: "games" });
  return [
    masthead(
      notebook?.title,
      company.corner ?? quietButton(say.page_games, games, { icon: "folder" }),
    ),
    h(
      "main",
      {
        class: wide.matches && notebook && "side-by-side",
        "aria-busy": String(
          game.isChanging || (!game.reading.error && notebook?.text !== game.stored),
        ),
      },
      notebook ? panels(game, company) : unreadable(game),
    ),
  ];
}

/** @param {Game} game */
function anyGrid(game) {
  return (game.showsMarks ? paperGrid : grid)(game);
}

/**
 * @param {Game} game
 * @param {Company} company
 */
function panels(game, company) {
  const { notebook } = game;
  const playing = !notebook.outcome && game.table;
  const tabs = TABS.filter(
    ({ name }) =>
      !(name === "grid" && wide.matches) &&
      !(name === "play" && !game.table) &&
      !(name === "ask" && (game.table ? !playing || !game.isAdvised : game.isOnPaper)) &&
      !(name === "review" && playing),
  );
  const current = tabs.find(({ name }) => name === here().tab) ?? tabs[0];
  const tab = (/** @type {(typeof TABS)[number]} */ { name, label }) => {
    const onclick = () => {
      showTab(name === tabs[0].name ? undefined : name);
      if (!wide.matches) scrollTo(0, 0);
    };
    const isCurrent = name === current.name;
    // In a game that is dealt here, to ask is a move.
    const words = name === "ask" && game.table ? say.page_hint : label;
    return h("button", { onclick, "aria-current": isCurrent && "page" }, icon(name), words);
  };
  const controls = dock(
    standing(game),
    company.alarm,
    playing && news(game, playing),
    notebook.may_peek && !game.table && peek(game),
    h(
      "div.actions",
      {},
      hideButton(),
      company.actions || (playing ? moveButtons(game, playing) : actions(game)),
    ),
    h("nav.tabs", { "aria-label": say.page_views }, tabs.map(tab)),
  );
  const view = h("div", { key: current.name }, current.view(game));
  const top = !game.isOnPaper && summary(game);
  if (wide.matches) {
    const side = h("div.stack", {}, top, controls, view);
    return h("div.columns", { key: "wide" }, anyGrid(game), side);
  }
  // A slip takes the grid's place, so that it is seen however far the grid was scrolled.
  const [isGrid, isSlip] = [current.name === "grid", !game.isOnPaper && game.isStuck];
  const upper = (isGrid || isSlip) && h("div.stack", {}, top);
  return h("div.stack", {}, upper, !(isGrid && isSlip) && view, controls);
}

/**
 * The end of the game, or the solution, in view whatever the tab and the scroll.
 * @param {Game} game
 */
function standing(game) {
  const { outcome } = game.notebook;
  const solution = !game.isOnPaper && game.proven.ok?.solution;
  const words = outcome ?? (solution && say.page_solved_as({ cards: solution.cards.join(", ") }));
  return words && strip("solved", words);
}

/** @param {Game} game */
function peek(game) {
  const { players } = game.notebook;
  /** @type {Recorded} */
  const start = { kind: "note", owner: players.length, cards: [], least: 0, most: 0 };
  const note = () => game.open({ name: "turn", start });
  return strip("", say.page_may_peek, quietButton(say.page_note_it, note));
}

/** @param {Game} game */
function actions(game) {
  const { next, me, players, outcome, practice } = game.notebook;
  const whose = { mine: next === me, name: players[next].name };
  const screen = practice ? "practice" : "setup";
  const [label, onclick] = outcome
    ? [say.page_next_game, () => visit({ screen, game: game.id })]
    : [say.page_record_whose(whose), () => game.open({ name: "turn" })];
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
  if (!problem) return h("p.waiting", {}, isFetching ? say.page_fetching : say.page_opening);
  const mend = () => openSheet({ name: "text" }, game.stored);
  const action = problem.isLost
    ? mainButton(say.page_try_again, tryAgain)
    : mainButton(say.page_mend_text, mend, { icon: "edit" });
  return [
    panel(say.page_unreadable, warning(problem.words)),
    dock(h("div.actions", {}, hideButton(), action, historyButtons(game))),
  ];
}
