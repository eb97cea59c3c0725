// What each place shows.

import { h } from "./dom.js";
import { openChosenFile } from "./files.js";
import { revealForm, swapForm } from "./forms/reveal.js";
import { seatsForm, setupScreen } from "./forms/setup.js";
import { textForm } from "./forms/text.js";
import { turnForm } from "./forms/turn.js";
import { attend } from "./friends/party.js";
import { partyScreen, partySheet } from "./friends/screen.js";
import { friendsScreen } from "./friends/start.js";
import { moveForm } from "./play/form.js";
import { puzzleScreen } from "./practice/puzzle.js";
import { practiceScreen } from "./practice/start.js";
import { problemScreen, problemsScreen } from "./problems/problem.js";
import { say } from "./say.js";
import { gameOf } from "./state/game.js";
import { notice, notify } from "./state/notice.js";
import { closeSheets, here, home, restart } from "./state/route.js";
import * as shelf from "./state/shelf.js";
import { cover } from "./views/cover.js";
import { sheetDialog } from "./views/dialogs.js";
import { gameScreen } from "./views/game.js";
import { gamesSheet } from "./views/games.js";
import { homeScreen } from "./views/home.js";
import { button } from "./views/parts.js";
import { checkSheet, pencilSheet } from "./views/pencil.js";
import { placeSheet } from "./views/turns.js";
import { cardsSheet, whySheet } from "./views/why.js";

/** @import { Party } from "./friends/party.js" */
/** @import { Place } from "./state/route.js" */
/** @import { SheetView } from "./views/dialogs.js" */

export function page() {
  const party = attend(here().screen === "party" ? here().game : undefined);
  (party ? wayOutAt(party, here()) : wayOut(here()))?.();
  const place = here();
  const sheet = sheetAt(place, party);
  const parts = [
    h(
      "div.screen",
      { key: `${place.screen} ${place.game}` },
      party ? partyScreen(party) : screenAt(place),
    ),
    noticeBar(),
    h("input", { id: "file", type: "file", hidden: true, onchange: openChosenFile }),
    sheetDialog(sheet),
    cover(),
  ];
  return { parts, hasSheet: Boolean(sheet) };
}

function noticeBar() {
  const { words, undo } = notice();
  const takeBack = () => {
    notify("");
    undo?.();
  };
  const content = words && h("span", {}, words, undo && button(say.page_undo, takeBack));
  return h("p.notice", { role: "status" }, content);
}

/**
 * How to leave a place that an edit or a deletion has outdated, here or in another tab.
 * @param {Place} place
 */
function wayOut({ screen, game = "", basis }) {
  const text = shelf.load(game);
  if (screen === "game" && text === null) return () => restart(home());
  return basis !== undefined && basis !== text ? closeSheets : undefined;
}

/**
 * The others' moves close no sheet of mine, unless it is of no more use.
 * @param {Party} party
 * @param {Place} place
 */
function wayOutAt({ sight, table }, { sheet }) {
  const isOfUse = sheet?.name === "move" ? table?.task : table;
  return sheet && sight !== undefined && !isOfUse ? closeSheets : undefined;
}

/** @param {Place} place */
function screenAt({ screen, game = "", puzzle, problem, tab }) {
  if (screen === "home") return homeScreen();
  if (screen === "friends") return friendsScreen();
  if (screen === "problems") return problemsScreen();
  if (screen === "problem" && problem) return problemScreen(problem, tab);
  if (screen === "game") return gameScreen(gameOf(game));
  if (screen === "puzzle" && puzzle) return puzzleScreen(puzzle);
  return screen === "practice" ? practiceScreen(game) : setupScreen(game);
}

/**
 * @param {Place} place
 * @param {Party | undefined} party
 * @returns {SheetView | undefined}
 */
function sheetAt({ sheet, game: id = "" }, party) {
  if (!sheet) return undefined;
  if (sheet.name === "games") return gamesSheet(id);
  if (sheet.name === "party") return party && partySheet(party);
  const game = party ?? gameOf(id);
  if (sheet.name === "text") return textForm(game);
  const notebook = game.reading.ok;
  if (notebook?.text !== game.stored) return undefined;
  switch (sheet.name) {
    case "turn":
      return turnForm(game, sheet);
    case "place":
      return placeSheet(game, sheet);
    case "seats":
      return seatsForm(game);
    case "reveal":
      return revealForm(game, sheet.owner);
    case "swap":
      return swapForm(game, sheet.owner);
    case "cards":
      return cardsSheet(game);
    case "why":
      return whySheet(notebook, sheet.card, sheet.owner);
    case "move":
      return moveForm(game, sheet.start);
    case "pencil":
      return pencilSheet(game, sheet.card);
    case "check":
      return checkSheet(game);
  }
}
