// Notebooks as the files that the command line reads, and the player's choice of any file.

import { restore } from "./backup.js";
import { call } from "./engine.js";
import { say } from "./say.js";
import { notify } from "./state/notice.js";
import { closeSheets, openGame } from "./state/route.js";
import * as shelf from "./state/shelf.js";

/** Past all that a browser stores. */
const MAX_FILE_BYTES = 2 ** 24;

/** @param {number} time */
export function day(time) {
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
  const { ok, error } = marks ? await call("file", { notebook, marks }) : { ok: notebook };
  if (ok !== undefined) save(`${name}-${day(Number(id))}.txt`, ok);
  else notify(error?.words ?? "");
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
  if (!file || restore(file.text)) return;
  if (/"whodunit":\s*"backup"/.test(file.text)) return refuse(file.name, say.page_backup_damaged);
  const { ok, error } = await call("admit", { notebook: file.text });
  if (ok) openGame(shelf.add(ok.notebook, { marks: ok.marks }));
  else refuse(file.name, error?.words);
}
