// What every screen has: a masthead, and a dock under the thumb for what must stay in view.

import { offline } from "../delivery.js";
import { h } from "../dom.js";
import { backUp } from "../files.js";
import { say } from "../say.js";
import { back, canGoBack } from "../state/route.js";
import { flush, isRefusing } from "../state/storage.js";
import { hideButton } from "./dialogs.js";
import { button, warning } from "./parts.js";

/** @import { Content } from "../dom.js" */
/** @import { Problem } from "../engine.js" */

/**
 * @param {Content} title
 * @param {Content} corner
 */
export function masthead(title, corner) {
  const heading = h("h1.clipped", {}, h("span.brand", {}, "whodunit"), " ", title);
  return h("header.masthead", {}, heading, corner);
}

/** @param {...Content} content */
export function dock(...content) {
  const quiet = { class: "quiet" };
  return h(
    "div.dock",
    {},
    isRefusing() &&
      h(
        "div.strip.alarm",
        { role: "alert" },
        h("span", {}, say.page_not_saved),
        button(say.page_try_again, flush, quiet),
        button(say.page_back_up, backUp, quiet),
      ),
    offline.isOutdated &&
      !isRefusing() &&
      h(
        "div.strip",
        {},
        h("span", {}, say.page_newer),
        button(say.page_reload, () => location.reload(), quiet),
      ),
    content,
  );
}

/**
 * A screen with no main action, and no cards to hide.
 * @param {{ title: string, corner: Content, body: Content }} view
 */
export function plainScreen({ title, corner, body }) {
  return h("div.narrow.plain", {}, masthead(title, corner), h("main.stack", {}, body, dock()));
}

/**
 * A screen that is one form.
 * @param {object} view
 * @param {string} view.title
 * @param {Content} view.body
 * @param {Content} [view.news] What stays in view above the action.
 * @param {Content} [view.action]
 * @param {Content} [view.corner] In place of Cancel.
 * @param {() => void} [view.cancel]
 * @param {Problem} [view.problem]
 * @param {boolean} [view.isBusy]
 */
export function formScreen({ title, body, news, action, corner, cancel, problem, isBusy }) {
  const leave = () => {
    cancel?.();
    back();
  };
  return h(
    "div.narrow",
    {},
    masthead(title, corner || (canGoBack() && button(say.page_cancel, leave, { class: "quiet" }))),
    h(
      "main.stack",
      { "aria-busy": String(Boolean(isBusy)) },
      body,
      dock(news, problem && warning(problem.words), h("div.actions", {}, hideButton(), action)),
    ),
  );
}

/**
 * @param {string} title
 * @param {...Content} fields
 */
export function step(title, ...fields) {
  return h("section.panel.stack.step", { "aria-label": title }, h("h2", {}, title), fields);
}
