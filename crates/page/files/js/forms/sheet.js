// The sheet around every form that changes a game.

import { h } from "../dom.js";
import { say } from "../say.js";
import { cancelDraft, draftOf, dropDraft } from "../state/drafts.js";
import { notify } from "../state/notice.js";
import { back, closeSheets, here, openSheet, showTab } from "../state/route.js";
import { button, dueButton, mainButton, warning } from "../views/parts.js";

/** @import { Content } from "../dom.js" */
/** @import { Reply } from "../engine.js" */
/** @import { Edit } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */
/** @import { SheetView } from "../views/dialogs.js" */

/**
 * A last question, whose answers stand in place of Save.
 * @typedef {{ question: string, answers: { label: string, pick: () => unknown }[] }} Prompt
 */

/**
 * Why a form's last save failed, or that one is under way.
 * @type {WeakMap<object, Reply<unknown>>}
 */
const saves = new WeakMap();

/**
 * The open sheet's answers, with the ways to save them and to draw them.
 * @template {object} T
 */
export class Form {
  /**
   * @param {Game} game
   * @param {() => T} blank
   * @param {string} basis What the answers refer to, if less than the whole game.
   */
  constructor(game, blank, basis = game.stored) {
    this.game = game;
    this.name = JSON.stringify([game.id, here().sheet]);
    this.draft = draftOf(this.name, basis, blank);
  }

  get problem() {
    return saves.get(this.draft)?.error;
  }

  /** @param {Edit} edit */
  save(edit) {
    // The game going on needs no telling.
    return this.saveBy(() => this.game.revise(edit), edit.do !== "insert" || Boolean(edit.at));
  }

  /**
   * @param {() => ReturnType<Game["revise"]>} change
   * @returns {Promise<boolean>} Whether it was saved.
   */
  async saveBy(change, isTold = false) {
    if (saves.has(this.draft) && !this.problem) return false;
    saves.set(this.draft, {});
    const wasOver = this.game.reading.ok?.outcome;
    const { done = "", error } = await change();
    saves.set(this.draft, { error });
    if (error) return false;
    dropDraft(this.name);
    closeSheets();
    if (this.game.reading.ok?.outcome && !wasOver) showTab("review");
    notify(isTold ? say.page_done({ edit: done }) : "");
    return true;
  }

  /**
   * @param {object} view
   * @param {string} view.title
   * @param {Content} [view.head] Controls that stand in for the title.
   * @param {Content} view.body
   * @param {string | Prompt | (() => unknown)} view.next What is missing, or how to save.
   * @param {string} [view.verb] The label for saving.
   * @param {Content} [view.tools] Buttons before Save.
   * @param {Content} [view.hint] A line above Save.
   * @param {boolean} [view.isLow] It is only as high as its fields, and leaves the table in view.
   * @returns {SheetView}
   */
  sheet({ title, head, body, next: due, verb = say.page_save, tools, hint, isLow }) {
    const isWaiting = this.game.isChanging && this.game.table;
    const next = isWaiting ? say.page_others_playing : due;
    const isPrompt = typeof next === "object";
    const last = isPrompt
      ? next.answers.map(({ label, pick }) => button(label, pick, { class: "answer" }))
      : typeof next === "string"
        ? dueButton(next)
        : mainButton(verb, next, { icon: "check" });
    const line = isPrompt ? [h("b", {}, next.question), " ", hint] : hint;
    return {
      title,
      head,
      isLow,
      body: [body, this.problem && warning(this.problem.words)],
      foot: [
        h("p.foot-hint", { "aria-live": "polite" }, h("span", {}, line)),
        h("div.actions", {}, !isPrompt && tools, last),
      ],
      cancel: () => {
        const { sheet, basis } = here();
        cancelDraft(this.name, () => sheet && openSheet(sheet, basis));
        back();
      },
    };
  }
}
