// Who sits where, and what the host can do about it.

import { h } from "../dom.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { restart } from "../state/route.js";
import { badge, button, fold } from "../views/parts.js";
import { invitation } from "./invitation.js";
import { token } from "./line.js";
import { Hosted } from "./party.js";
import { forget } from "./places.js";

/** @import { Occupant, Sight, Wish } from "../protocol.js" */
/** @import { Party } from "./party.js" */

/**
 * Asks the server, and tells the player if it refuses.
 * @param {Hosted} party
 * @param {Wish} wish
 */
export async function wish(party, wish) {
  const { error } = await party.ask(wish);
  notify(error?.words ?? "");
  return !error;
}

/** @param {Sight} sight */
export function isHost({ chairs, me }) {
  return me !== null && chairs[me].who === "host";
}

/** @param {string} id */
export function leave(id) {
  restart({ screen: "home" });
  forget(id);
}

/**
 * @param {Party} party
 * @param {Sight} sight
 */
export function seatList(party, sight) {
  const isMine = party instanceof Hosted && isHost(sight);
  const tickets = draftOf("tickets", party.id, () => /** @type {Record<string, string>} */ ({}));
  const tools = (/** @type {Hosted} */ party, /** @type {number} */ seat) => {
    const { name, who } = sight.chairs[seat];
    const vacate = () => wish(party, { op: "vacate", seat });
    if (sight.round === 0) return button(say.page_free_seat({ name }), vacate, { class: "quiet" });
    const invite = () => wish(party, { op: "invite", seat, ticket: (tickets[name] = token()) });
    return fold(
      say.page_lost_seat({ name }),
      h("p.hint", {}, say.page_lost_seat_hint),
      h(
        "div.actions",
        {},
        button(say.page_new_seat_link, invite),
        who !== "program" && button(say.page_to_program, vacate),
      ),
      who === "awaited" && tickets[name] && invitation(party.id, tickets[name]),
    );
  };
  const item = (/** @type {Occupant} */ chair, /** @type {number} */ seat) =>
    h(
      "li.stack",
      {},
      h(
        "div.spread",
        {},
        chair.name
          ? h("b", {}, chair.name, seat === sight.me && ` ${say.page_me}`)
          : h("span.hint", {}, say.page_empty_seat),
        chair.name &&
          chair.who !== "guest" &&
          badge(say.page_sitter({ who: chair.who }), chair.who === "awaited"),
      ),
      isMine && chair.was_taken && chair.who !== "host" && tools(party, seat),
    );
  return h("ul.sitters", {}, sight.chairs.map(item));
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
    if (!(party instanceof Hosted) || (await wish(party, last))) leave(party.id);
  };
  return isGuest
    ? fold(
        say.page_leave_table,
        h("p", {}, say.page_leave_hint),
        button(say.page_leave_for_good, go),
      )
    : fold(
        say.page_close_table,
        h("p", {}, say.page_close_hint),
        button(say.page_close_for_good, go),
      );
}
