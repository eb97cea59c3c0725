// Notebooks as the files that the command line reads, and a backup of them all.

import { call } from "./engine.js";
import { say } from "./say.js";
import { freeTitle, keepDeck, keptDeck, ownDecks } from "./state/decks.js";
import { notify } from "./state/notice.js";
import { closeSheets, openGame } from "./state/route.js";
import * as shelf from "./state/shelf.js";
import { attempt } from "./state/storage.js";

/** @import { OwnDeck } from "./state/decks.js" */

/**
 * @typedef {object} Backup
 * @property {"backup"} whodunit
 * @property {{ started: number, text: string, extras: shelf.Extras }[]} games
 * @property {OwnDeck[]} decks
 */

/** Past all that a browser stores. */
const MAX_FILE_BYTES = 2 ** 24;

/** @param {number} time */
function day(time) {
  return new Date(time).toLocaleDateString("sv");
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
function save(name, text, type) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} id
 * @param {string} name
 */
export async function download(id, name = "notebook") {
  const [notebook, { marks }] = [shelf.load(id) ?? "", shelf.extras(id)];
  const { ok, error } = marks ? await call("file", { notebook, marks }) : { ok: { notebook } };
  if (ok) save(`${name}-${day(Number(id))}.txt`, ok.notebook, "text/plain");
  else notify(error?.words ?? "");
}

export function backUp() {
  const games = shelf
    .ids()
    .map((id) => ({ started: Number(id), text: shelf.load(id) ?? "", extras: shelf.extras(id) }));
  /** @type {Backup} */
  const backup = { whodunit: "backup", games, decks: ownDecks() };
  save(`whodunit-backup-${day(Date.now())}.json`, JSON.stringify(backup), "application/json");
}

/**
 * Only adds. A game that has been corrected since the backup is then there in both versions.
 * @param {Backup} backup
 */
function restore({ games, decks }) {
  const missing = games.filter(({ started, text }) => !shelf.has(started, text));
  const added = missing.map(({ started, text, extras }) => shelf.add(text, extras, started));
  if (added.length > 0) openGame(added[0]);
  const news = [
    say.page_games_restored({ restored: added.length, here: games.length - added.length }),
  ];

  // A deck that must take another title goes last, so that it takes none of the others'.
  let restored = 0;
  const isTaken = (/** @type {OwnDeck} */ { title }) => Number(Boolean(keptDeck(title)));
  for (const deck of decks.toSorted((one, other) => isTaken(one) - isTaken(other))) {
    const title = freeTitle(deck);
    if (keptDeck(title)) continue;
    keepDeck({ ...deck, title });
    restored += 1;
    if (title !== deck.title) news.push(say.page_deck_renamed({ taken: deck.title, title }));
  }
  if (restored > 0) news.splice(1, 0, say.page_decks_restored({ restored }));
  notify(news.join(" "));
}

/**
 * @param {string} text
 * @returns {Backup | null}
 */
function asBackup(text) {
  return attempt(() => {
    /** @type {Backup} */
    const backup = JSON.parse(text);
    const isWhole =
      backup.games.every((game) => Number.isInteger(game.started) && game.text.length >= 0) &&
      backup.decks.every(({ title, deck }) => title.length > 0 && deck.length > 0);
    return backup.whodunit === "backup" && isWhole ? backup : null;
  });
}

export function chooseFile() {
  const input = /** @type {HTMLInputElement} */ (document.getElementById("file"));
  input.value = "";
  input.click();
}

/** @param {Event} event */
export async function openChosenFile(event) {
  const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
  if (!file) return;
  closeSheets();
  const refuse = (reason = "") => notify(say.page_not_opened({ file: file.name, reason }));
  if (file.size > MAX_FILE_BYTES) return refuse(say.page_file_too_long);
  // Unlike `file.text()`, this heeds a UTF-16 byte order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resume) => (reader.onloadend = resume));
  if (typeof reader.result !== "string") return refuse(say.page_file_unreadable);
  const backup = asBackup(reader.result);
  if (backup) return restore(backup);
  const { ok, error } = await call("admit", { notebook: reader.result });
  return ok ? openGame(shelf.add(ok.notebook, { marks: ok.marks })) : refuse(error?.words);
}
