// A friends' table: its door, its lobby, and what it adds to the game screen.

import { h } from "../dom.js";
import { labelled, menu, textField } from "../forms/controls.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { amend, here, openSheet, showTab } from "../state/route.js";
import * as shelf from "../state/shelf.js";
import { keptTable } from "../state/tables.js";
import { formScreen, homeButton } from "../views/frame.js";
import { gameScreen } from "../views/game.js";
import {
  button,
  dueButton,
  mainButton,
  panel,
  quietButton,
  strip,
  warning,
} from "../views/parts.js";
import { invitation } from "./invitation.js";
import { OnePhone } from "./party.js";
import { handovers, isHost, leave, seatList, wayOut, wish } from "./seats.js";

/** @import { Sight } from "../protocol.js" */
/** @import { SheetView } from "../views/dialogs.js" */
/** @import { Party } from "./party.js" */

/** @param {Party} party */
export function partyScreen(party) {
  const { ok: sight, error: problem } = party.latest;
  const corner = homeButton();
  if (sight?.table) return playing(party, sight);
  if (sight) {
    const view = sight.me === null ? door(party, sight) : lobby(party, sight);
    return formScreen({ title: sight.title, corner, problem, ...view });
  }
  return formScreen({
    title: say.page_with_friends,
    corner,
    problem,
    body:
      sight === null
        ? h("p.welcome", {}, say.page_table_gone)
        : h("p.waiting", {}, say.page_finding_table),
    action: sight === null && button(say.page_forget_table, () => leave(party.id)),
  });
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
function door(party, sight) {
  const seats = panel(say.page_the_seats, seatList(party, sight));
  const { ticket } = here();
  if (ticket) {
    const claim = async () =>
      (await wish(party, { op: "claim", ticket })) && amend({ ticket: undefined });
    return {
      body: seats,
      action: party.isChanging
        ? dueButton(say.page_checking)
        : mainButton(say.page_take_seat, claim),
    };
  }
  if (sight.round > 0) {
    const wasSeated = keptTable(party.id).title;
    const body = [
      wasSeated && warning(say.page_seat_gone),
      h("p.welcome", {}, say.page_game_begun),
      seats,
    ];
    return { body, action: wasSeated && button(say.page_forget_table, () => leave(party.id)) };
  }
  const draft = draftOf("guest", "", () => ({ name: "" }));
  const join = () => wish(party, { op: "join", name: draft.name });
  const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === "Enter" && !isComposing ? join() : undefined;
  const field = textField(say.page_your_name, draft, "name", { maxlength: 20, onkeydown });
  return {
    body: [panel(say.page_your_name, field), seats],
    action: draft.name.trim() ? mainButton(say.page_sit_down, join) : dueButton(say.page_name_due),
  };
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
function lobby(party, sight) {
  const names = sight.chairs.map(({ name }) => name).filter(Boolean);
  const seated = say.page_seated({
    names: names.join(", "),
    seats: sight.chairs.length,
    taken: names.length,
  });
  const panels = [
    panel(say.page_invite, invitation(party.id)),
    panel(say.page_the_seats, seatList(party, sight)),
  ];
  return {
    news: strip("", seated),
    body: [isHost(sight) ? panels : panels.toReversed(), wayOut(party, sight)],
    action: isHost(sight)
      ? mainButton(say.page_deal, () => wish(party, { op: "deal" }))
      : dueButton(say.page_waiting_for({ name: sight.chairs[0].name })),
  };
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
function playing(party, sight) {
  const { latest, table: report } = party;
  const seats = () => openSheet({ name: "party" });
  const due = report?.due ?? null;
  const handOver = () => {
    if (party instanceof OnePhone && due !== null) party.passTo(due);
    showTab(undefined);
    scrollTo(0, 0);
  };
  const passing =
    party instanceof OnePhone &&
    due !== null &&
    due !== sight.me &&
    mainButton(say.page_pass_to({ name: sight.chairs[due].name }), handOver);
  const returning =
    !sight.chairs[report?.me ?? 0].is_played &&
    mainButton(say.page_back_to_seat, () => wish(party, { op: "return" }));
  return gameScreen(party, {
    corner: quietButton(say.page_the_seats, seats, { icon: "friends" }),
    alarm: [latest.error && strip("alarm", latest.error.words), handovers(party, sight)],
    actions: returning || (report?.ending ? afterwards(party, sight) : passing),
  });
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
function afterwards(party, { chairs, me, round }) {
  const people = [...chairs.keys()].filter((seat) => chairs[seat].is_played);
  const again = async () => {
    await wish(party, { op: "again", round });
    showTab(undefined);
  };
  const unready = people.find((seat) => !chairs[seat].wants_more);
  const names = labelled(people, (seat) => chairs[seat].name);
  return [
    party instanceof OnePhone &&
      menu(say.page_whose_review, names, me, (seat) => party.passTo(seat ?? 0)),
    chairs[me ?? 0].wants_more
      ? dueButton(say.page_waiting_for({ name: chairs[unready ?? 0].name }))
      : mainButton(say.page_rematch, again),
  ];
}

/**
 * @param {Party} party
 * @returns {SheetView | undefined}
 */
export function partySheet(party) {
  const { sight, table, stored, extras } = party;
  if (!sight) return undefined;
  const isKept = shelf.ids().some((id) => shelf.load(id) === stored);
  const keepIt = () => shelf.add(stored, { marks: extras.marks });
  return {
    title: say.page_the_seats,
    body: [
      seatList(party, sight),
      table?.ending &&
        (isKept ? dueButton(say.page_game_kept) : button(say.page_keep_game, keepIt)),
      wayOut(party, sight),
      homeButton(),
    ],
  };
}
