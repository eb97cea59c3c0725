// A friends' table: its door, its lobby, and what it adds to the game screen.

import { h } from "../dom.js";
import { menu, textField } from "../forms/controls.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { amend, here, openSheet, showTab, visit } from "../state/route.js";
import * as shelf from "../state/shelf.js";
import { formScreen } from "../views/frame.js";
import { button, dueButton, panel } from "../views/parts.js";
import { table } from "../views/table.js";
import { invitation } from "./invitation.js";
import { Hosted, Round } from "./party.js";
import { isHost, leave, seatList, wayOut, wish } from "./seats.js";

/** @import { Sight } from "../protocol.js" */
/** @import { SheetView } from "../views/dialogs.js" */
/** @import { Party } from "./party.js" */

/** @param {Party} party */
export function partyScreen(party) {
  const { sight, problem } = party;
  const corner = button(say.page_start_page, () => visit({ screen: "home" }), { class: "quiet" });
  if (sight?.table) return playing(party, sight);
  if (sight && party instanceof Hosted) {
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
 * @param {Hosted} party
 * @param {Sight} sight
 */
function door(party, sight) {
  const seats = panel(say.page_the_seats, seatList(party, sight));
  const { ticket } = here();
  if (ticket) {
    const claim = async () =>
      (await wish(party, { op: "claim", ticket })) && amend({ ticket: undefined });
    return { body: seats, action: button(say.page_take_seat, claim, { class: "primary" }) };
  }
  if (sight.round > 0) return { body: [h("p.welcome", {}, say.page_game_begun), seats] };
  const draft = draftOf("guest", "", () => ({ name: "" }));
  const join = () => wish(party, { op: "join", name: draft.name });
  const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) =>
    key === "Enter" && !isComposing ? join() : undefined;
  const field = textField(say.page_your_name, draft, "name", { maxlength: 20, onkeydown });
  return {
    body: [panel(say.page_your_name, field), seats],
    action: draft.name.trim()
      ? button(say.page_sit_down, join, { class: "primary" })
      : dueButton(say.page_name_due),
  };
}

/**
 * @param {Hosted} party
 * @param {Sight} sight
 */
function lobby(party, sight) {
  const names = sight.chairs.map(({ name }) => name).filter(Boolean);
  const seated = say.page_seated({
    names: names.join(", "),
    seats: sight.chairs.length,
    taken: names.length,
  });
  return {
    news: h("p.strip", { role: "status" }, h("span", {}, seated)),
    body: [
      panel(say.page_invite, invitation(party.id)),
      panel(say.page_the_seats, seatList(party, sight)),
      wayOut(party, sight),
    ],
    action: isHost(sight)
      ? button(say.page_deal, () => wish(party, { op: "deal" }), { class: "primary" })
      : dueButton(say.page_waiting_for({ name: sight.chairs[0].name })),
  };
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
function playing(party, sight) {
  const { problem, table: report } = party;
  const seats = () => openSheet({ name: "party" });
  const due = report?.due ?? null;
  const handOver = () => {
    if (party instanceof Round && due !== null) party.passTo(due);
    showTab(undefined);
    scrollTo(0, 0);
  };
  const passing =
    party instanceof Round &&
    due !== null &&
    due !== sight.me &&
    button(say.page_pass_to({ name: sight.chairs[due].name }), handOver, { class: "primary" });
  return table(party, {
    corner: button(say.page_the_seats, seats, { icon: "friends", class: "quiet" }),
    alarm: problem && h("p.strip.alarm", { role: "alert" }, h("span", {}, problem.words)),
    actions: report?.ending ? afterwards(party, sight) : passing,
  });
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
function afterwards(party, { chairs, me, round }) {
  const people = [...chairs.keys()].filter((seat) => chairs[seat].who !== "program");
  const again = async () => {
    const { error } = await (party instanceof Hosted
      ? party.ask({ op: "again", round })
      : party.play("again"));
    notify(error?.words ?? "");
    showTab(undefined);
  };
  const unready = people.find((seat) => !chairs[seat].wants_more);
  /** @type {[number | null, string][]} */
  const names = people.map((seat) => [seat, chairs[seat].name]);
  return [
    party instanceof Round &&
      menu(say.page_whose_review, names, me, (seat) => party.passTo(seat ?? 0)),
    chairs[me ?? 0].wants_more
      ? dueButton(say.page_waiting_for({ name: chairs[unready ?? 0].name }))
      : button(say.page_rematch, again, { class: "primary" }),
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
      button(say.page_start_page, () => visit({ screen: "home" }), { class: "quiet" }),
    ],
  };
}
