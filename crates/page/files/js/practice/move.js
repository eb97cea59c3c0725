// My moves in a game against the program, and the news of everyone else's.

import { h } from "../dom.js";
import { call, lookUp } from "../engine.js";
import { answersOf, blankAnswers } from "../forms/answers.js";
import { fills, menu, pickParts } from "../forms/controls.js";
import { question } from "../forms/inquiry.js";
import { Form } from "../forms/sheet.js";
import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { openSheet, showTab } from "../state/route.js";
import { button, dueButton } from "../views/parts.js";
import { story } from "../views/turns.js";

/** @import { Move, Notebook, Recorded } from "../protocol.js" */
/** @import { Game } from "../state/game.js" */

/**
 * Plays my move, and the rivals' up to my next.
 * @param {Game} game
 * @param {Move} move
 */
async function play(game, move) {
  const reply = await game.change((notebook) => call("play", { notebook, move }));
  if (reply.ok) {
    showTab(reply.ok.notebook.outcome ? "review" : undefined);
    scrollTo(0, 0);
  }
  return reply;
}

/** @param {Notebook} notebook */
export function practiceNews({ practice }) {
  if (!practice) return false;
  const { opening, turns, news } = practice;
  return h(
    "section.panel.stack.story",
    { "aria-label": say.page_just_happened, "aria-live": "polite" },
    news === 0 && h("p", {}, opening),
    story(turns.slice(news)),
  );
}

/**
 * What I am asked for, unless the main button says it.
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function practiceStrip(game, { practice, text }) {
  const due = practice?.due;
  if (due?.kind !== "show" || game.isChanging) return false;
  const { asker: to, cards } = due;
  const hint = !game.isOnPaper && lookUp("show", { notebook: text, to, cards }).ok?.words;
  return h("p.strip", {}, h("span", {}, h("b", {}, due.text), " ", hint));
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 */
export function practiceActions(game, { practice, deck, me }) {
  const due = practice?.due;
  if (!due || game.isChanging) return dueButton(say.page_others_playing);
  const make = (/** @type {Move} */ move) => async () =>
    notify((await play(game, move)).error?.words ?? "");
  const open = (/** @type {Recorded | undefined} */ start) => () =>
    openSheet({ name: "move", start }, game.text);
  switch (due.kind) {
    case "show":
      return due.choices.map((card) =>
        button(say.page_show({ card: deck.cards[card] }), make({ do: "show", card }), {
          class: "answer",
        }),
      );
    case "accuse":
      return [
        button(
          say.page_accuse,
          open({ kind: "accusation", asker: me ?? 0, cards: [], right: true }),
        ),
        button(say.page_end_turn, make({ do: "wait" }), { class: "primary" }),
      ];
    case "ask":
      return button(say.page_take_turn, open(undefined), { class: "primary" });
  }
}

/**
 * @param {Game} game
 * @param {Notebook} notebook
 * @param {Recorded | undefined} start
 */
export function moveForm(game, notebook, start) {
  const blank = blankAnswers(notebook, notebook.me ?? 0);
  const form = new Form(game, () => ({
    ...(start ? answersOf(notebook, start) : blank),
    isGivingUp: false,
  }));
  const { draft } = form;
  const { cards, asked = null } = draft;
  const isAccusation = draft.kind === "accusation";
  const parts = isAccusation ? notebook.deck.groups : notebook.form.parts;
  const { fields, missing } =
    draft.kind === "inquiry"
      ? question(notebook, draft)
      : {
          fields: pickParts(notebook, parts, draft),
          missing: !parts.every((part) => fills(cards, part)) && say.page_pick_cards,
        };
  const [asking, iAsk] =
    blank.kind === "suggestion"
      ? [say.page_suggest, say.page_i_suggest]
      : [say.page_ask, say.page_i_ask];
  /** @type {[typeof draft.kind, string][]} */
  const kinds = [
    [blank.kind, iAsk],
    ["accusation", say.page_i_accuse],
  ];
  const changeKind = (/** @type {typeof draft.kind} */ kind) =>
    Object.assign(draft, { kind, cards: [], isGivingUp: false });
  const make = (/** @type {Move} */ move) => () => form.saveBy(() => play(game, move));
  const givingUp = {
    question: say.page_really_give_up,
    answers: [
      { label: say.page_play_on, pick: () => (draft.isGivingUp = false) },
      { label: say.page_give_up, pick: make({ do: "resign" }) },
    ],
  };
  const mayAsk = notebook.practice?.due?.kind === "ask";
  return form.sheet({
    title: isAccusation ? say.page_my_accusation : say.page_my_turn,
    head: mayAsk && menu(say.page_kind_of_turn, kinds, draft.kind, changeKind),
    body: fields,
    hint: isAccusation && !draft.isGivingUp && say.page_wrong_ends,
    tools: isAccusation
      ? button(say.page_give_up, () => (draft.isGivingUp = true))
      : !game.isOnPaper && button(say.page_hint, () => showTab("ask")),
    verb: isAccusation ? say.page_accuse : asking,
    next: draft.isGivingUp
      ? givingUp
      : missing || make(isAccusation ? { do: "accuse", cards } : { do: "ask", asked, cards }),
  });
}
