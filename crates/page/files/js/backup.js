// One file with all that the browser keeps, but for the secrets of seats on a server.

import { day, save } from "./files.js";
import { say } from "./say.js";
import { freeTitle, keepDeck, keptDeck, ownDecks } from "./state/decks.js";
import { notify } from "./state/notice.js";
import { openGame } from "./state/route.js";
import * as shelf from "./state/shelf.js";
import { attempt } from "./state/storage.js";
import { keepTable, keptTable, randomToken, sheetsAt, tableIds } from "./state/tables.js";

/** @import { OwnDeck } from "./state/decks.js" */
/** @import { Extras } from "./state/shelf.js" */
/** @import { KeptTable } from "./state/tables.js" */

/**
 * @typedef {object} Backup
 * @property {"backup"} whodunit
 * @property {{ started: number, text: string, extras: Extras }[]} games
 * @property {OwnDeck[]} decks
 * @property {{ table: KeptTable, sheets: [string, Extras][] }[]} [tables] Those of one phone.
 */

export function backUp() {
  const games = shelf
    .ids()
    .map((id) => ({ started: Number(id), text: shelf.load(id) ?? "", extras: shelf.extras(id) }));
  const tables = tableIds().map((id) => ({
    table: keptTable(id),
    sheets: sheetsAt(id).map((sheet) => [sheet, shelf.extras(`${id}.${sheet}`)]),
  }));
  const backup = {
    whodunit: "backup",
    games,
    decks: ownDecks(),
    tables: tables.filter(({ table }) => table.log),
  };
  save(`whodunit-backup-${day(Date.now())}.json`, JSON.stringify(backup), "application/json");
}

/** @param {string} text */
function asBackup(text) {
  /** @type {Backup} */
  const { whodunit, games, decks, tables = [] } = JSON.parse(text);
  const isWhole =
    games.every((game) => Number.isInteger(game.started) && typeof game.text === "string") &&
    decks.every(({ title, deck }) => title.length > 0 && deck.length > 0) &&
    tables.every(({ table, sheets }) => table.log.startsWith("{") && sheets.every(Array.isArray));
  return whodunit === "backup" && isWhole && { games, decks, tables };
}

/**
 * Only adds. A game that has been corrected since the backup is then there in both versions.
 * @param {string} text
 * @returns {boolean} Whether it was a backup.
 */
export function restore(text) {
  const backup = attempt(() => asBackup(text));
  if (!backup) return false;
  const missing = backup.games.filter(({ started, text }) => !shelf.has(started, text));
  const added = missing.map(({ started, text, extras }) => shelf.add(text, extras, started));
  if (added.length > 0) openGame(added[0]);
  const here = backup.games.length - added.length;
  const games = say.page_games_restored({ restored: added.length, here });
  notify([games, ...restoreTables(backup.tables), ...restoreDecks(backup.decks)].join(" "));
  return true;
}

/** @param {NonNullable<Backup["tables"]>} tables One that was played on since counts as here. */
function restoreTables(tables) {
  const logs = tableIds().map((id) => keptTable(id).log);
  const missing = tables.filter(({ table }) => !logs.some((log) => log.startsWith(table.log)));
  for (const { table, sheets } of missing) {
    const id = randomToken();
    keepTable(id, table);
    for (const [sheet, extras] of sheets) shelf.setExtras(`${id}.${sheet}`, extras);
  }
  return missing.length > 0 ? [say.page_tables_restored({ restored: missing.length })] : [];
}

/** @param {OwnDeck[]} decks */
function restoreDecks(decks) {
  const renamed = [];
  let restored = 0;
  // A deck that must take another title goes last, so that it takes none of the others'.
  const isTaken = (/** @type {OwnDeck} */ { title }) => Number(Boolean(keptDeck(title)));
  for (const deck of decks.toSorted((one, other) => isTaken(one) - isTaken(other))) {
    const title = freeTitle(deck);
    if (keptDeck(title)) continue;
    keepDeck({ ...deck, title });
    restored += 1;
    if (title !== deck.title) renamed.push(say.page_deck_renamed({ taken: deck.title, title }));
  }
  return restored > 0 ? [say.page_decks_restored({ restored }), ...renamed] : [];
}
