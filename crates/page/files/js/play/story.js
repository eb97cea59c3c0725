// What has happened in a game that is dealt here.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { say } from "../say.js";
import { panel, turnNumber } from "../views/parts.js";
import { counter } from "./pieces.js";

/** @import { StoryLine, TableReport } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * My last turn, all turns since, and what is due. They stay in view whatever the tab and the scroll.
 * @param {Game} game
 * @param {TableReport} table
 */
export function news(game, { story, me, task }) {
  const start = story.findLastIndex(({ seat, turn }) => seat === me && turn !== null);
  // A task to show a card tells the last line itself, and the map tells of earlier walks.
  const fresh = story
    .slice(Math.max(0, start), task?.kind === "show" ? -1 : undefined)
    .filter((line) => line.turn !== null || (line === story.at(-1) && !task));
  const lines = fresh.map(({ seat, text }) => h("p", { class: seat === me && "own" }, text));
  // What I was just told matters most, so only the later turns may scroll away.
  const answer = start >= 0 && lines.shift();
  const log = { key: story.length, role: "group", tabindex: 0, "aria-label": say.page_latest };
  return h(
    "div.strip.news-strip",
    { role: "status", class: task && "calling" },
    answer,
    lines.length > 0 && h("div.latest", log, h("div", {}, lines)),
    fresh.length === 0 && !task && say.page_just_dealt,
    task && h("p", {}, h("b", {}, task.text), " ", task.kind === "show" && showHint(game)),
  );
}

/** @param {Game} game In practice, the notebook ends with the suggestion that waits for my card. */
function showHint(game) {
  const waiting = game.notebook.turns.at(-1)?.record;
  if (!game.isAdvised || waiting?.kind !== "suggestion" || waiting.shown.length > 0) return false;
  return lookUp("show", { notebook: game.text, to: waiting.asker, cards: waiting.cards }).ok?.words;
}

/** @param {TableReport} table Everything so far, newest first. */
export function story(table) {
  const item = (/** @type {StoryLine} */ { turn, seat, text }) =>
    h(
      "li",
      {},
      seat === null ? h("span") : counter(table, seat),
      h("span", { class: turn === null && "hint" }, text),
      turn !== null && turnNumber(turn),
    );
  const lines = h("ul.lines", {}, table.story.map(item).reverse());
  return panel(say.page_turns, table.story.length > 0 ? lines : h("p", {}, say.page_just_dealt));
}
