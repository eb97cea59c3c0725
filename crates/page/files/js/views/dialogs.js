// What opens over the page: one sheet at a time, or the cover.

import { h, redraw } from "../dom.js";
import { say } from "../say.js";
import { back, here } from "../state/route.js";
import { hideButton, isCovered } from "./cover.js";
import { iconButton } from "./parts.js";

/** @import { Content } from "../dom.js" */

/**
 * @typedef {object} SheetView
 * @property {string} title
 * @property {Content} [head] Controls that stand in for the title.
 * @property {Content} body
 * @property {Content} [foot]
 * @property {boolean} [isLow] Of a form: it takes no more height than it needs.
 * @property {() => void} [cancel] Closes a form and throws away its answers.
 */

/** @param {SheetView | undefined} view */
export function sheetDialog(view) {
  const title = { id: "sheet-title", tabindex: -1, autofocus: true, class: view?.head && "unseen" };
  return h(
    "dialog.sheet",
    { id: "sheet", "aria-labelledby": title.id },
    view &&
      h(
        "div.sheet-frame",
        {
          key: JSON.stringify(here().sheet),
          class: view.cancel && (view.isLow ? "form low" : "form"),
        },
        h(
          "div.sheet-head",
          {},
          h("h2", title, view.title),
          view.head,
          hideButton(),
          iconButton("close", say.page_close, view.cancel ?? back),
        ),
        h(
          "div.sheet-body.stack",
          { tabindex: 0, role: "group", "aria-labelledby": title.id },
          view.body,
        ),
        view.foot && h("div.sheet-foot", {}, view.foot),
      ),
  );
}

/** The dialog that the page wants open. */
let wanted = "";

/**
 * A modal dialog is opened by a call, not by an attribute.
 * @param {boolean} hasSheet
 */
export function syncDialogs(hasSheet) {
  wanted = isCovered() ? "cover" : hasSheet ? "sheet" : "";
  document.documentElement.classList.toggle("modal", wanted !== "");
  document.body.classList.toggle("covered", isCovered());
  for (const id of ["sheet", "cover"]) if (id !== wanted && dialog(id).open) dialog(id).close();
  // Escape, or a phone's back gesture. The page's own closing is reported too, late.
  dialog("sheet").onclose = () => wanted === "sheet" && !dialog("sheet").open && back();
  // Only a tap lifts the cover. A browser that closes it anyway finds it drawn again.
  dialog("cover").oncancel = (event) => event.preventDefault();
  dialog("cover").onclose = redraw;
  // Safari lacks `closedby`. This is no handler of the view's, since a redraw between a chip's click
  // and its change would take the tap back. A stray tap beside a form does not close it.
  dialog("sheet").onclick = ({ target }) => {
    if (target === dialog("sheet") && !dialog("sheet").querySelector(".form")) back();
  };
  if (!wanted) return;
  if (!dialog(wanted).open) dialog(wanted).showModal();
  // One sheet has taken another's place, and with it the focus.
  else if (document.activeElement === document.body) dialog(wanted).querySelector("h2")?.focus();
}

/** @param {string} id */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (document.getElementById(id));
}
