// The first screen: the three things that the page is for.

import { h } from "../dom.js";
import { chooseFile } from "../files.js";
import { menu } from "../forms/controls.js";
import { kept, keptIds } from "../friends/places.js";
import { LANGUAGES, language, say, speak } from "../say.js";
import { back, canGoBack, visit } from "../state/route.js";
import { lastOpened } from "../state/shelf.js";
import { plainScreen } from "./frame.js";
import { icon } from "./icons.js";
import { button } from "./parts.js";

/** @import { Content } from "../dom.js" */
/** @import { Place } from "../state/route.js" */
/** @import { Icon } from "./icons.js" */

/**
 * A large button that leads to `place`.
 * @param {Icon} picture
 * @param {string} title
 * @param {string} about
 * @param {Place} place
 * @param {Content} [other] Another way in.
 */
export function door(picture, title, about, place, other) {
  const name = h("button", { type: "button", onclick: () => visit(place) }, title);
  return h("div.panel.door", {}, icon(picture), h("div", {}, name, h("p.hint", {}, about), other));
}

/** The way back to each table of friends. */
export function tableDoors() {
  return keptIds().map((game) => {
    const { title, started } = kept(game);
    const date = new Date(started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return door("redo", say.page_back_to_table({ title }), date, { screen: "party", game });
  });
}

export function homeScreen() {
  // A new game takes after the last one.
  const game = lastOpened() ?? undefined;
  const friends = button(say.page_with_friends, () => visit({ screen: "friends" }), {
    icon: "friends",
  });
  return plainScreen({
    title: "",
    corner: [
      menu(say.page_language, LANGUAGES, language, speak),
      canGoBack() && button(say.page_back, back, { class: "quiet" }),
    ],
    body: [
      h("p.welcome", {}, say.page_motto),
      tableDoors(),
      door("ask", say.page_solve, say.page_solve_about, { screen: "problems" }),
      door("play", say.page_play, say.page_play_about, { screen: "practice", game }, friends),
      door("grid", say.page_keep_notes, say.page_keep_notes_about, { screen: "setup", game }),
      button(say.page_open_file, chooseFile, { class: "quiet", icon: "folder" }),
    ],
  });
}
