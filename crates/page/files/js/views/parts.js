// Small pieces that several views share.

import { h } from "../dom.js";
import { stop, tryAgain } from "../engine.js";
import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { icon } from "./icons.js";

/** @import { Content, Props } from "../dom.js" */
/** @import { Reply } from "../engine.js" */
/** @import { Icon } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props & { icon?: Icon }} props
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h("button.button", { type: "button", onclick, ...props }, name && icon(name), label);
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} props
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { "aria-label": label, title: label };
  return h("button.button.square", { type: "button", onclick, ...named, ...props }, icon(name));
}

/** @param {Content} words For screen readers only. */
export function unseen(words) {
  return h("span.unseen", {}, words);
}

/** @param {string} words */
export function warning(words) {
  return h("p.warning", { role: "alert" }, icon("warning"), h("span", {}, words));
}

/** @param {string} missing What a form still needs, where its main button will be. */
export function dueButton(missing) {
  return button(missing, () => {}, { "aria-disabled": "true", class: "due" });
}

/** @param {Reply<unknown>} reply One with no answer, or none yet. */
export function noAnswer(reply) {
  const { error } = reply;
  if (!error) {
    const stopButton = button(say.page_stop, () => stop(reply), { class: "quiet" });
    return h("p.waiting.spread", {}, say.page_working, stopButton);
  }
  return h(
    "div.stack",
    {},
    warning(error.words),
    (error.isLost || error.isStopped) && button(say.page_try_again, tryAgain),
  );
}

/**
 * @param {string} title
 * @param {...Content} content
 */
export function panel(title, ...content) {
  return h("section.panel.stack", { "aria-label": title }, h("h2", {}, title), content);
}

/**
 * @param {Content} summary
 * @param {...Content} content
 */
export function fold(summary, ...content) {
  return h(
    "details.fold",
    {},
    h("summary", {}, h("span", {}, summary)),
    h("div.stack", {}, content),
  );
}

/**
 * @param {string} words
 * @param {boolean} isLoud
 */
export function badge(words, isLoud) {
  return h("span.badge", { class: isLoud && "loud" }, words);
}

/** @param {string} link */
export function linkField(link) {
  const copy = () => navigator.clipboard.writeText(link).then(() => notify(say.page_link_copied));
  return [
    h("input", { type: "text", readonly: true, "aria-label": say.page_link, value: link }),
    // There is no clipboard over plain HTTP.
    Boolean(navigator.clipboard) && button(say.page_copy_link, copy),
  ];
}

/** @param {string[]} names */
export function cardRow(names) {
  return h(
    "ul.cards",
    {},
    names.map((name) => h("li", {}, name)),
  );
}

/** @param {number} number */
export function turnNumber(number) {
  return h("span.number", { "data-turn": number }, unseen(say.page_turn({ turn: number })));
}
