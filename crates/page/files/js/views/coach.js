// What I could have done better, costliest first. Each point marks its turn on the chart.

import { h } from "../dom.js";
import { say } from "../say.js";
import { amend, here } from "../state/route.js";
import { fold, noAnswer, panel, turnNumber } from "./parts.js";

/** @import { Reply } from "../engine.js" */
/** @import { Coaching, Remark } from "../protocol.js" */

/**
 * @param {Reply<Coaching>} reply
 * @param {boolean} hasChart
 */
export function coaching(reply, hasChart) {
  const point = (/** @type {Remark} */ { turn, text }) => {
    const words = [turnNumber(turn), h("span", {}, text)];
    if (!hasChart) return h("li", {}, words);
    const onclick = () => {
      amend({ marked: turn });
      document.querySelector(".chart")?.scrollIntoView({ block: "nearest" });
    };
    const props = { onclick, "aria-pressed": String(here().marked === turn) };
    return h("li", {}, h("button", props, words));
  };
  const list = (/** @type {Remark[]} */ points) =>
    h("ol", { class: hasChart ? "points" : "lines" }, points.map(point));
  const { ok } = reply;
  return panel(
    say.page_lessons,
    ok
      ? [
          h("p", {}, ok.summary),
          list(ok.points),
          ok.more.length > 0 && fold(say.page_smaller_points, list(ok.more)),
        ]
      : noAnswer(reply),
  );
}
