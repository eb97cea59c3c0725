// Ducks: a lane for each duck, drawn as the recording is typed.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { textField } from "../forms/controls.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { panel, warning } from "../views/parts.js";
import { VERBATIM, latest, verdict } from "./parts.js";

/** @import { Lanes, Lesson } from "../protocol.js" */

const [CELL, LANE, PENS] = [18, 26, 6];

/** @param {Lesson} lesson */
export function ducksTab({ example }) {
  const draft = draftOf("ducks", "", () => ({ text: example.input.trim() }));
  const { ok, error, busy } = latest("ducks", lookUp("ducks", draft));
  return panel(
    say.page_recording,
    textField(say.page_recording_field, draft, "text", VERBATIM),
    h(
      "div.stack",
      busy,
      error && warning(error.words),
      ok && [verdict(ok.answer > 0, ok.finding), lanes(ok)],
    ),
  );
}

/** @param {Lanes} recording Lane 0 is the recording itself. */
function lanes({ letters, voices, calls, mark, finding }) {
  const ducks = Math.max(0, ...voices);
  const [width, height] = [CELL * letters.length + 2, LANE * (ducks + 1)];
  /** @type {number[][]} */
  const said = [letters.map((_, at) => at), ...Array.from({ length: ducks }, () => [])];
  voices.forEach((duck, at) => said[duck].push(at));
  const bar = (/** @type {Lanes["calls"][0]} */ { duck, start, end, finished }) =>
    h("rect.call", {
      class: !finished && "unfinished",
      "--pen": `var(--pen-${duck % PENS})`,
      x: CELL * start + 1,
      y: LANE * duck + 2,
      width: CELL * (end - start),
      height: LANE - 4,
      rx: 6,
    });
  const row = (/** @type {number[]} */ places, /** @type {number} */ lane) =>
    h(
      "text",
      { x: places.map((at) => CELL * (at + 0.5) + 1).join(" "), y: LANE * lane + 18 },
      places.map((at) => letters[at]).join(""),
    );
  return h(
    "div.scroller",
    { tabindex: 0, role: "img", "aria-label": finding },
    h(
      "svg.lanes",
      { width, height },
      mark !== null && h("rect.marked", { x: CELL * mark + 1, width: CELL, height }),
      calls.map(bar),
      said.map(row),
    ),
  );
}
