// The first screen: the three things that the page is for.

import { h } from "../dom.js";
import { chooseFile } from "../files.js";
import { menu } from "../forms/controls.js";
import { LANGUAGES, language, say, speak } from "../say.js";
import { back, canGoBack, openSheet, visit } from "../state/route.js";
import { lastOpened } from "../state/shelf.js";
import { keptTable, tableIds } from "../state/tables.js";
import { coverFor } from "./cover.js";
import { plainScreen } from "./frame.js";
import { icon } from "./icons.js";
import { button, dateOf, quietButton } from "./parts.js";

/** @import { Content } from "../dom.js" */
/** @import { Icon } from "./icons.js" */

/**
 * A large button.
 * @param {Icon} picture
 * @param {string} title
 * @param {string} about
 * @param {() => void} onclick
 * @param {Content} [other] Another way in.
 */
export function door(picture, title, about, onclick, other) {
  const name = h("button", { type: "button", onclick }, title);
  return h("div.panel.door", {}, icon(picture), h("div", {}, name, h("p.hint", {}, about), other));
}

/** The way back to each table of friends. */
export function tableDoors() {
  return tableIds().map((game) => {
    const { title, started, holder } = keptTable(game);
    return door("redo", say.page_back_to_table({ title }), dateOf(started), () => {
      if (holder) coverFor(holder);
      visit({ screen: "party", game });
    });
  });
}

export function homeScreen() {
  // A new game takes after the last one.
  const game = lastOpened();
  const friends = button(say.page_with_friends, () => visit({ screen: "friends" }), {
    icon: "friends",
  });
  return plainScreen({
    title: "",
    corner: [
      menu(say.page_language, LANGUAGES, language, speak),
      canGoBack() && quietButton(say.page_back, back),
    ],
    body: [
      h("p.welcome", {}, say.page_motto),
      tableDoors(),
      door("ask", say.page_solve, say.page_solve_about, () => visit({ screen: "problems" })),
      door(
        "play",
        say.page_play,
        say.page_play_about,
        () => visit({ screen: "practice", game }),
        friends,
      ),
      door("grid", say.page_keep_notes, say.page_keep_notes_about, () =>
        visit({ screen: "setup", game }),
      ),
      game || tableIds().length > 0
        ? quietButton(say.page_games, () => openSheet({ name: "games" }), { icon: "folder" })
        : quietButton(say.page_open_file, chooseFile, { icon: "folder" }),
    ],
  });
}
