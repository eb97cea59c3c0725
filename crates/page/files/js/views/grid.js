// Cards by owners. Every shade also has its number or mark.

import { h } from "../dom.js";
import { toggle } from "../forms/controls.js";
import { say } from "../say.js";
import { gridPanel } from "./grid-frame.js";
import { icon } from "./icons.js";
import { button, unseen } from "./parts.js";

/** @import { Tree } from "../dom.js" */
/** @import { Game } from "../state/game.js" */

/** How far a chance must move in one turn to get an arrow. */
const NOTABLE = 0.1;

/**
 * Most cells are marks, and one that is the same tree as before costs nothing to draw.
 * @type {Map<string, Tree>}
 */
const marks = new Map();

/** @param {Game} game */
export function grid(game) {
  const { notebook } = game;
  const { ok, error } = game.proven;
  const counted = game.latestOdds;
  const odds = counted ?? ok;
  const { readsTells } = game.extras;
  const before = game.lastTurn?.odds;

  const row = (/** @type {number} */ card) => {
    const cells = notebook.owners.map((_, owner) => {
      const chance = odds?.odds[card][owner] ?? undefined;
      const wasShown = notebook.players[owner]?.seen.includes(card);
      if (chance === undefined) return h("td");
      const moved = chance - (before?.[card][owner] ?? chance);
      if (chance === 0 || chance === 1) return mark(chance === 1, moved !== 0, wasShown);
      // The odds before the turn are plain ones, which weighed odds cannot be compared with.
      return figure(chance, counted?.figures[card][owner] ?? "", readsTells ? 0 : moved);
    });
    const hidden = odds?.odds[card].at(-1);
    return { cells, class: (hidden === 0 && "cleared") || (hidden === 1 && "guilty") };
  };
  return gridPanel(
    notebook,
    row,
    (card, owner) => game.open({ name: "why", card, owner }),
    { "aria-busy": String(!ok && !error) },
    legend(notebook.players.some(({ seen }) => seen.length > 0)),
    button(say.page_explain, () => game.open({ name: "cards" })),
    toggle(say.page_read_tells, readsTells, (readsTells) => game.set({ readsTells })),
    paperToggle(game),
  );
}

/** @param {Game} game One that was played on paper has both grids, once it is over. */
export function paperToggle(game) {
  const set = (/** @type {boolean} */ isOn) => game.set({ isPaperAside: !isOn });
  return game.extras.marks && !game.isOnPaper && toggle(say.page_show_marks, game.showsMarks, set);
}

/**
 * @param {boolean} has
 * @param {boolean} isFresh
 * @param {boolean} [wasShown] It is my card, and I have shown it to this player.
 */
export function mark(has, isFresh, wasShown) {
  const words = [
    has ? say.page_yes : say.page_no,
    isFresh && say.page_just_proven,
    wasShown && say.page_has_seen_it,
  ];
  const label = words.filter(Boolean).join(", ");
  const cell =
    marks.get(label) ??
    h(
      "td",
      { class: `${has ? "yes" : "no"} ${isFresh ? "fresh" : ""} ${wasShown ? "seen" : ""}` },
      has || wasShown ? icon(has ? "check" : "seen", label) : cross(label),
    );
  marks.set(label, cell);
  return cell;
}

/**
 * Drawn by the style sheet: a grid has scores of them, and so many icons slow a phone down.
 * @param {string} label
 */
function cross(label) {
  return h("i.cross", { role: "img", "aria-label": label });
}

/**
 * @param {number} chance
 * @param {string} words
 * @param {number} moved
 */
function figure(chance, words, moved) {
  const trend = Math.abs(moved) >= NOTABLE && (moved > 0 ? "up" : "down");
  return h(
    "td.maybe",
    { class: trend, "--chance": chance },
    h("span.figure", {}, words),
    trend && unseen(`, ${say.page_trend({ up: moved > 0 })}`),
  );
}

/** @param {boolean} hasSeen */
function legend(hasSeen) {
  return h(
    "ul.legend",
    {},
    h("li", {}, h("span.yes", {}, icon("check")), say.page_legend_has),
    h("li", {}, h("span.no", {}, cross(say.page_cross)), say.page_legend_lacks),
    h("li", {}, h("span.maybe", { "--chance": 0.4 }, "40"), say.page_legend_percent),
    h("li", {}, h("span.no.fresh", {}, cross(say.page_ringed_cross)), say.page_just_proven),
    h("li", {}, h("span.maybe.up", { "--chance": 0.4 }), say.page_legend_moved),
    hasSeen && h("li", {}, h("span.no.seen", {}, icon("seen")), say.page_legend_seen),
    h("li", {}, say.page_legend_tap),
  );
}
