// What every screen has: a masthead, and a dock under the thumb for what must stay in view.

import { backUp } from "../backup.js";
import { offline } from "../delivery.js";
import { h } from "../dom.js";
import { say } from "../say.js";
import { back, canGoBack, visit } from "../state/route.js";
import { flush, isRefusing } from "../state/storage.js";
import { hideButton } from "./cover.js";
import { quietButton, strip, warning } from "./parts.js";

/** @import { Content } from "../dom.js" */
/** @import { Failure } from "../engine.js" */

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
  const rescue = [quietButton(say.page_try_again, flush), quietButton(say.page_back_up, backUp)];
  const reload = quietButton(say.page_reload, () => location.reload());
  const alarm = isRefusing()
    ? strip("alarm", say.page_not_saved, rescue)
    : offline.isOutdated && strip("", say.page_newer, reload);
  return h("div.dock", {}, alarm, content);
}

export function homeButton() {
  return quietButton(say.page_start_page, () => visit({ screen: "home" }));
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
 * @param {Failure} [view.problem]
 * @param {boolean} [view.isBusy]
 * @param {boolean} [view.hasCards] Whether there is a hand to hide.
 */
export function formScreen(view) {
  const { title, body, news, action, corner, cancel, problem, isBusy, hasCards } = view;
  const leave = () => {
    cancel?.();
    back();
  };
  return h(
    "div.narrow",
    {},
    masthead(title, corner || (canGoBack() && quietButton(say.page_cancel, leave))),
    h(
      "main.stack",
      { "aria-busy": String(Boolean(isBusy)) },
      body,
      dock(
        news,
        problem && warning(problem.words),
        h("div.actions", {}, hasCards && hideButton(), action),
      ),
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
