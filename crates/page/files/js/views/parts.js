// Small pieces that several views share.

import { isFetching } from "../delivery.js";
import { h } from "../dom.js";
import { stop, tryAgain } from "../engine.js";
import { language, say } from "../say.js";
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

/** @type {typeof button} */
export const quietButton = (label, onclick, props) =>
  button(label, onclick, { class: "quiet", ...props });

/** @type {typeof button} */
export const mainButton = (label, onclick, props) =>
  button(label, onclick, { class: "primary", ...props });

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

/**
 * A line of news, which a screen reader says when it changes.
 * @param {"" | "alarm" | "solved"} look
 * @param {Content} words
 * @param {...Content} buttons
 */
export function strip(look, words, ...buttons) {
  const role = look === "alarm" ? "alert" : "status";
  return h("div.strip", { role, class: look }, h("span", {}, words), buttons);
}

/** @param {string} missing What a form still needs, where its main button will be. */
export function dueButton(missing) {
  return button(missing, () => {}, { "aria-disabled": "true", class: "due" });
}

/** @param {Reply<unknown>} reply One with no answer, or none yet. */
export function noAnswer(reply) {
  const { error } = reply;
  if (!error && isFetching) return h("p.waiting", { role: "status" }, say.page_fetching);
  if (!error) {
    const stopButton = quietButton(say.page_stop, () => stop(reply));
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

/**
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  const copy = () => navigator.clipboard.writeText(text).then(() => notify(say.page_copied));
  // There is no clipboard over plain HTTP.
  return Boolean(navigator.clipboard) && button(label, copy);
}

/** @param {string} link */
export function linkField(link) {
  const field = { type: "text", readonly: true, "aria-label": say.page_link, value: link };
  return [h("input", field), copyButton(say.page_copy_link, link)];
}

/** @param {number} time */
export function dateOf(time) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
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
