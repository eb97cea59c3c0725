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
 */
export function save(name, text, type = "text/plain") {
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
  if (ok) save(`${name}-${day(Number(id))}.txt`, ok.notebook);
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
  document.getElementById("file")?.click();
}

/**
 * @param {string} file
 * @param {string} [reason]
 */
function refuse(file, reason = "") {
  notify(say.page_not_opened({ file, reason }));
}

/** @param {Event} event A file chooser's. If there is no text, the player has been told why. */
export async function readChosen(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  if (!file) return undefined;
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = "";
  if (file.size > MAX_FILE_BYTES) return void refuse(file.name, say.page_file_too_long);
  // Unlike `file.text()`, this heeds a UTF-16 byte order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resume) => (reader.onloadend = resume));
  if (typeof reader.result === "string") return { name: file.name, text: reader.result };
  return void refuse(file.name, say.page_file_unreadable);
}

/** @param {Event} event */
export async function openChosenFile(event) {
  closeSheets();
  const file = await readChosen(event);
  if (!file) return;
  const backup = asBackup(file.text);
  if (backup) return restore(backup);
  const { ok, error } = await call("admit", { notebook: file.text });
  if (ok) openGame(shelf.add(ok.notebook, { marks: ok.marks }));
  else refuse(file.name, error?.words);
}
