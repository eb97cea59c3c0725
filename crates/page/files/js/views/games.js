// The games kept in this browser, and the ways in and out as files.

import { backUp } from "../backup.js";
import { offline } from "../delivery.js";
import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { chooseFile, download } from "../files.js";
import { say } from "../say.js";
import { amend, here, openGame, visit } from "../state/route.js";
import * as shelf from "../state/shelf.js";
import { homeButton } from "./frame.js";
import { tableDoors } from "./home.js";
import { badge, button, dateOf, iconButton, mainButton } from "./parts.js";

/** @import { SheetView } from "./dialogs.js" */

/**
 * @param {string} open The game under the sheet.
 * @returns {SheetView}
 */
export function gamesSheet(open) {
  const practise = () => visit({ screen: "practice", game: open });
  return {
    title: say.page_games,
    body: [
      tableDoors(),
      h(
        "ul.games",
        {},
        shelf.ids().map((id) => item(id, id === open)),
      ),
      h("p.hint", {}, say.page_keeping, " ", offline.words),
      h(
        "div.actions",
        {},
        button(say.page_back_up_all, backUp),
        button(say.page_open_file, chooseFile),
      ),
      open && homeButton(),
    ],
    foot: h(
      "div.actions",
      {},
      button(say.page_practice, practise),
      mainButton(say.page_new_game, () => visit({ screen: "setup", game: open })),
    ),
  };
}

/**
 * @param {string} id
 * @param {boolean} isOpen
 */
function item(id, isOpen) {
  const { ok: notebook, error } = lookUp("read", { notebook: shelf.load(id) ?? "" });
  const names = notebook?.players.map((player) => player.name).join(", ");
  const started = dateOf(Number(id));
  const name = names ?? (error ? say.page_unread : "…");
  const which = { players: name, date: started };
  const { title, practice, turns } = notebook ?? {};
  const progress =
    title &&
    turns &&
    say.page_progress({ title, practice: Boolean(practice), turns: turns.length });
  const doom = (/** @type {string | undefined} */ doomed) => amend({ doomed });
  return h(
    "li",
    { key: id, "aria-busy": String(!notebook && !error) },
    h(
      "button.saved",
      { onclick: () => openGame(id) },
      h("b", {}, name, " ", isOpen && badge(say.page_is_open, false)),
      h("span.hint", {}, started),
      h("span.hint", {}, progress),
    ),
    iconButton("download", say.page_download(which), () => download(id, notebook?.file_name)),
    iconButton("trash", say.page_delete(which), () => doom(id)),
    here().doomed === id &&
      h(
        "div.actions",
        {},
        mainButton(say.page_delete_for_good, () => shelf.discard(id)),
        button(say.page_keep_it, () => doom(undefined)),
      ),
  );
}
