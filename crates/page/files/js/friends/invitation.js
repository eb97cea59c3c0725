// A link to a table, with its QR code.

import { h } from "../dom.js";
import { say } from "../say.js";
import { linkTo } from "../state/links.js";
import { ownAddress } from "../state/route.js";
import { linkField, warning } from "../views/parts.js";
import { codeOf } from "./server.js";

/** Cameras need this many light squares around a code. */
const MARGIN = 4;

/** @param {string} link */
function code(link) {
  const rows = codeOf(link);
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return h(
    "svg.code",
    { viewBox, role: "img", "aria-label": say.page_code },
    h("path", { d: squares.join("") }),
  );
}

/**
 * @param {string} game
 * @param {string} [ticket] For one lost seat.
 */
export function invitation(game, ticket) {
  const link = ownAddress().replace(/\?.*/, "") + linkTo({ screen: "party", game, ticket });
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  return [code(link), linkField(link), isLocal && warning(say.page_only_here)];
}
