// The notebook's own text, for comments and for files that cannot be read.

import { h } from "../dom.js";
import { say } from "../say.js";
import { textField } from "./controls.js";
import { Form } from "./sheet.js";

/** @import { Game } from "../state/game.js" */

/** @param {Game} game */
export function textForm(game) {
  // A text field knows only one kind of line break.
  const from = game.stored.replace(/\r\n?/g, "\n");
  // What was typed outlasts a change of the game, here or in another tab.
  const form = new Form(game, () => ({ text: from, from }), "");
  const { draft } = form;
  if (draft.text === draft.from) Object.assign(draft, { text: from, from });
  const unread = game.reading.error ?? game.reading.ok?.bad_reveal;
  const wrong = (form.problem ?? unread)?.line;
  // The same lines lie unseen under the field and wrap as it does, so each number stands by its own.
  const numbers = draft.text
    .split("\n")
    .map((line, place) => h("li", { class: place + 1 === wrong && "wrong" }, h("span", {}, line)));
  return form.sheet({
    title: say.page_as_text,
    body: h(
      "div.source",
      {},
      h("ol", { "aria-hidden": "true" }, numbers),
      textField(say.page_notebook, draft, "text", {
        rows: 2,
        spellcheck: "false",
        autocapitalize: "off",
      }),
    ),
    hint: draft.from === from ? !form.problem && unread?.words : say.page_text_is_older,
    next: () => form.save({ do: "retype", text: draft.text }),
  });
}
