// The first screen: the three things that the page is for.

import { h } from "../dom.js";
import { chooseFile } from "../files.js";
import { menu } from "../forms/controls.js";
import { LANGUAGES, language, say, speak } from "../say.js";
import { back, canGoBack, visit } from "../state/route.js";
import { lastOpened } from "../state/shelf.js";
import { plainScreen } from "./frame.js";
import { icon } from "./icons.js";
import { button } from "./parts.js";

/** @import { Place } from "../state/route.js" */
/** @import { Icon } from "./icons.js" */

/**
 * A large button that leads to `place`.
 * @param {Icon} picture
 * @param {string} title
 * @param {string} about
 * @param {Place} place
 */
export function door(picture, title, about, place) {
  const name = h("button", { type: "button", onclick: () => visit(place) }, title);
  return h("div.panel.door", {}, icon(picture), h("div", {}, name, h("p.hint", {}, about)));
}

export function homeScreen() {
  // A new game takes after the last one.
  const game = lastOpened() ?? undefined;
  return plainScreen({
    title: "",
    corner: [
      menu(say.page_language, LANGUAGES, language, speak),
      canGoBack() && button(say.page_back, back, { class: "quiet" }),
    ],
    body: [
      h("p.welcome", {}, say.page_motto),
      door("ask", say.page_solve, say.page_solve_about, { screen: "problems" }),
      door("play", say.page_play, say.page_play_about, { screen: "practice", game }),
      door("grid", say.page_keep_notes, say.page_keep_notes_about, { screen: "setup", game }),
      button(say.page_open_file, chooseFile, { class: "quiet", icon: "folder" }),
    ],
  });
}
