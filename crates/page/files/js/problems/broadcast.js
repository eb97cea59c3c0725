// Multi Communication: anyone's table judged, and the optimal protocol at work.

import { h } from "../dom.js";
import { lookUp } from "../engine.js";
import { readChosen } from "../files.js";
import { textField } from "../forms/controls.js";
import { say } from "../say.js";
import { draftOf } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { button, panel, warning } from "../views/parts.js";
import { VERBATIM, latest, listing, numberField, turnStepper, verdict } from "./parts.js";

/** @import { Lesson, Ring } from "../protocol.js" */

const MOST_PEOPLE = 64;

/** @param {Lesson} lesson */
export function broadcastTab({ example }) {
  return [tablePanel(example), watchPanel()];
}

/** @param {Lesson["example"]} example */
function tablePanel({ input, output }) {
  const draft = draftOf("table", "", () => ({ people: Number(input), text: output }));
  const { ok, error, busy } = latest("table", lookUp("table", draft));
  const open = async (/** @type {Event} */ event) => {
    const [before, file] = [draft.text, await readChosen(event)];
    if (!file) return;
    draft.text = file.text;
    notify(say.page_table_opened({ file: file.name }), () => (draft.text = before));
  };
  return panel(
    say.page_judge_table,
    numberField(say.page_table_people, [1, MOST_PEOPLE], draft.people, (it) => (draft.people = it)),
    textField(say.page_table_field, draft, "text", { rows: 6, ...VERBATIM }),
    h("input", { id: "table-file", type: "file", hidden: true, onchange: open }),
    button(say.page_open_table, () => document.getElementById("table-file")?.click()),
    h("div", busy, error && warning(error.words), ok && verdict(ok.valid, ok.text)),
  );
}

function watchPanel() {
  const draft = draftOf("watch", "", () => ({ isShown: false, people: 12, parent: 10, turn: 0 }));
  if (!draft.isShown) {
    const show = button(say.page_show_protocol, () => (draft.isShown = true));
    return panel(say.page_watch, h("p.hint", {}, say.page_watch_spoils), show);
  }
  const { people, parent, turn } = draft;
  const { ok, error, busy } = latest("ring", lookUp("ring", { people, parent, turn }));
  const resize = (/** @type {number} */ people) =>
    Object.assign(draft, { people, parent: Math.min(parent, people), turn: 0 });
  return panel(
    say.page_watch,
    h(
      "div.row",
      {},
      numberField(say.page_people, [1, MOST_PEOPLE], people, resize),
      numberField(say.page_parent, [1, people], parent, (it) => (draft.parent = it)),
    ),
    h(
      "div.stack",
      busy,
      error && warning(error.words),
      ok && [
        turnStepper(draft, ok.turn, ok.turns),
        ring(ok),
        h("p.hint", {}, say.page_ring_key),
        listing(say.page_what_happens, ok.lines.join("\n"), "wrapped"),
      ],
    ),
  );
}

/** @param {Ring} run */
function ring({ seats, lines }) {
  const radius = Math.min(11, 260 / seats.length);
  const place = (/** @type {number} */ seat, distance = 85) => {
    const angle = (2 * Math.PI * seat) / seats.length;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  const read = (/** @type {Ring["seats"][0]} */ { reads, sees_t }, /** @type {number} */ seat) =>
    reads !== null &&
    h("path.read", { class: sees_t && "yes", d: `M${place(seat)}L${place(reads - 1)}` });
  const person = (/** @type {Ring["seats"][0]} */ { knows }, /** @type {number} */ seat) => {
    const [x, y] = place(seat);
    const look = { class: knows && "knows", "font-size": 1.1 * radius };
    return h(
      "g.person",
      look,
      h("circle", { cx: x, cy: y, r: radius }),
      h("text", { x, y }, seat + 1),
    );
  };
  const picture = { viewBox: "-100 -100 200 200", role: "img", "aria-label": lines[0] };
  return h("svg.ring", picture, seats.map(read), seats.map(person));
}
