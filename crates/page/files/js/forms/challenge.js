// What the forms for a game that is dealt here share.

import { say } from "../say.js";
import { notify } from "../state/notice.js";
import { dueButton, mainButton } from "../views/parts.js";
import { labelled, oneOf } from "./controls.js";

/** @import { Failure } from "../engine.js" */
/** @import { Catalogue, Help } from "../protocol.js" */

/** @type {[Help, string][]} */
const HELP = [
  ["pencil", say.page_on_paper],
  ["facts", say.page_plain_facts],
  ["grid", say.page_fills_itself],
];

/**
 * How well the programs play, and how much of the grid is worked out.
 * @param {Catalogue} catalogue
 * @param {{ level: string, help: Help }} choice
 */
export function challengeFields({ levels }, choice) {
  const names = labelled(levels, (level) => say.page_level_name({ level }));
  return [
    oneOf(say.page_level, names, choice.level, (level) => (choice.level = level)),
    oneOf(say.page_notes, HELP, choice.help, (help) => (choice.help = help)),
  ];
}

let isDealing = false;

/**
 * @param {string} label
 * @param {() => Promise<Failure | undefined>} deal
 */
export function dealButton(label, deal) {
  const start = async () => {
    isDealing = true;
    const error = await deal();
    isDealing = false;
    if (error) notify(error.words);
  };
  return isDealing ? dueButton(say.page_dealing) : mainButton(label, start);
}
