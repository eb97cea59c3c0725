// The grid's frame: cards down the side, and owners along the top.

import { h } from "../dom.js";
import { say } from "../say.js";
import { unseen } from "./parts.js";

/** @import { Content, Props } from "../dom.js" */
/** @import { Notebook, Part } from "../protocol.js" */

/** In pixels, at the style sheet's sizes. */
const [MARGINS, NAME_LETTER, HEAD_LETTER, MOST_NAMES, WIDEST_PAGE] = [34, 7.6, 8.4, 104, 1248];
const [HIDDEN_COLUMN, CROWDED_COLUMNS] = [54, 8];

/** The same width as in the style sheets. */
export const wide = matchMedia("(min-width: 56rem)");

/**
 * @param {Notebook} notebook
 * @param {(card: number) => { cells: Content, class?: string | false }} row
 * @param {(card: number, owner: number | undefined) => void} choose
 * @param {Props} props
 * @param {...Content} below
 */
export function gridPanel(notebook, row, choose, props, ...below) {
  const { owners, deck, me } = notebook;
  const longest = (/** @type {string[]} */ names) => Math.max(...names.map((name) => name.length));
  const isCrowded = owners.length >= CROWDED_COLUMNS;
  const width = wide.matches ? 0.52 * Math.min(innerWidth, WIDEST_PAGE) : innerWidth;
  const most = wide.matches ? 170 : isCrowded ? 84 : MOST_NAMES;
  const names = Math.min(most, 14 + NAME_LETTER * longest(deck.cards));
  const column = (width - MARGINS - names - HIDDEN_COLUMN) / (owners.length - 1);
  // Names are never cut short: those that do not fit stand on end.
  const isUpright = HEAD_LETTER * longest(owners.slice(0, -1)) > column;

  const line = (/** @type {number} */ card) => {
    const { cells, ...look } = row(card);
    const onclick = (/** @type {Event} */ { target }) => {
      const place = /** @type {Element} */ (target).closest("td")?.cellIndex;
      choose(card, place === undefined ? undefined : place - 1);
    };
    return h(
      "tr",
      { onclick, ...look },
      h("th", { scope: "row" }, h("button", { "aria-haspopup": "dialog" }, deck.cards[card])),
      notebook.face_up.includes(card)
        ? h("td.face-up", { colspan: owners.length }, say.page_lies_face_up)
        : cells,
    );
  };
  const group = (/** @type {Part} */ { name, cards }) =>
    h(
      "tbody",
      {},
      deck.groups.length > 1 &&
        h("tr.group", {}, h("th.label", { scope: "rowgroup", colspan: owners.length + 1 }, name)),
      cards.map(line),
    );
  const head = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      "th",
      { scope: "col", class: seat === me && "mine" },
      h("span", {}, name, seat === me && unseen(` ${say.page_me}`)),
    );
  return h(
    "section.panel.grid",
    {
      ...props,
      "aria-label": say.page_grid,
      class: [isCrowded && "crowded", props.class].filter(Boolean).join(" "),
      "--names": `${names}px`,
    },
    h(
      "table",
      {},
      h("caption.unseen", {}, say.page_grid_caption),
      h(
        "thead",
        { class: isUpright && "upright" },
        h("tr", {}, h("th", { scope: "col" }, unseen(say.page_card)), owners.map(head)),
      ),
      deck.groups.map(group),
    ),
    below,
  );
}
