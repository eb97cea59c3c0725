// Who sits where, and what can be done about a lost seat.

import { h } from "../dom.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { restart } from "../state/route.js";
import { forgetTable, keepTable, keptTable, randomToken } from "../state/tables.js";
import { badge, button, fold, iconButton, quietButton, strip } from "../views/parts.js";
import { invitation } from "./invitation.js";
import { Hosted } from "./party.js";

/** @import { Occupant, Sight, Wish } from "../protocol.js" */
/** @import { Party } from "./party.js" */

/**
 * Tells the player if it is refused.
 * @param {Party} party
 * @param {Wish} wish
 */
export async function wish(party, wish) {
  const { error } = await party.ask(wish);
  notify(error?.words ?? "");
  return !error;
}

/** @param {Sight} sight */
export function isHost({ chairs, me }) {
  return me !== null && chairs[me].is_host;
}

/** @param {string} id */
export function leave(id) {
  restart({ screen: "home" });
  forgetTable(id);
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
export function seatList(party, sight) {
  const item = (/** @type {Occupant} */ chair, /** @type {number} */ seat) => {
    const { name, is_host: isHosts, was_taken: wasTaken } = chair;
    if (!name) return h("li.hint", {}, say.page_empty_seat);
    // The host looks after the guests' seats, and any guest after the host's.
    const mayHelp = party instanceof Hosted && sight.me !== null && isHost(sight) !== isHosts;
    const isFreed = mayHelp && sight.round === 0 && !isHosts;
    const free = () => wish(party, { op: "vacate", seat });
    return h(
      "li.stack",
      {},
      h(
        "div.row",
        {},
        h("b", {}, name, seat === sight.me && ` ${say.page_me}`),
        chair.has_link && badge(say.page_link_is_out, true),
        isHosts && badge(say.page_host, false),
        !chair.is_played && badge(say.page_program, false),
        isFreed && iconButton("close", say.page_free_seat({ name }), free),
      ),
      mayHelp && wasTaken && sight.round > 0 && lostSeat(party, chair, seat),
    );
  };
  const told = sight.handovers.map((words) => h("p.hint", {}, words));
  return [h("ul.sitters", {}, sight.chairs.map(item)), told];
}

/**
 * @param {Party} party
 * @param {Occupant} chair
 * @param {number} seat
 */
function lostSeat(party, { name, ...chair }, seat) {
  const draft = draftOf(`ticket ${name}`, party.id, () => ({ ticket: "" }));
  const invite = () => wish(party, { op: "invite", seat, ticket: (draft.ticket = randomToken()) });
  const vacate = () => wish(party, { op: "vacate", seat });
  return fold(
    say.page_lost_seat({ name }),
    h("p.hint", {}, say.page_lost_seat_hint),
    h(
      "div.actions",
      {},
      button(say.page_new_seat_link, invite),
      chair.is_played && !chair.is_host && button(say.page_to_program, vacate),
    ),
    chair.has_link && draft.ticket && invitation(party.id, draft.ticket),
  );
}

/**
 * Tells everyone whose hand another phone may have seen, until they have noted it.
 * @param {Party} party
 * @param {Sight} sight
 */
export function handovers({ id }, { handovers, round }) {
  const marks = handovers.map((_, place) => `${round} ${place}`);
  const fresh = handovers.slice(marks.indexOf(keptTable(id).noted) + 1);
  const note = () => keepTable(id, { noted: marks.at(-1) });
  return fresh.length > 0 && strip("alarm", fresh.join(" "), quietButton(say.page_noted, note));
}

/**
 * Folded away, since neither can be undone.
 * @param {Party} party
 * @param {Sight} sight
 */
export function wayOut(party, sight) {
  const isGuest = party instanceof Hosted && !isHost(sight);
  const go = async () => {
    /** @type {Wish} */
    const last = isGuest ? { op: "vacate", seat: sight.me ?? 0 } : { op: "close" };
    if (await wish(party, last)) leave(party.id);
  };
  const [title, caution, label] = isGuest
    ? [say.page_leave_table, say.page_leave_hint, say.page_leave_for_good]
    : [say.page_close_table, say.page_close_hint, say.page_close_for_good];
  return fold(title, h("p", {}, caution), button(label, go));
}
