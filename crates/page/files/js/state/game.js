// An open game. Its stored text is the only truth: all else is the engine's reading of that.

import { call, headStart, lookUp, remember, steady } from "../engine.js";
import { say } from "../say.js";
import { commit } from "./edits.js";
import { openSheet } from "./route.js";
import * as shelf from "./shelf.js";

/** @import { Failure, Reply } from "../engine.js" */
/** @import { Edit, Notebook, Revised } from "../protocol.js" */
/** @import { Sheet } from "./route.js" */

/** @type {Game | undefined} */
let open;

/** @param {string} id */
export function gameOf(id) {
  if (open?.id !== id) open = new Game(id);
  return open;
}

export class Game {
  isChanging = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  get stored() {
    return shelf.load(this.id) ?? "";
  }

  /** The last reading stays up for the moment that the next one takes. */
  get reading() {
    return steady("read", lookUp("read", { notebook: this.stored }), this);
  }

  /** For the views that are drawn only once it has been read. */
  get notebook() {
    return /** @type {Notebook} */ (this.reading.ok);
  }

  /** The text that is on the screen. */
  get text() {
    return this.reading.ok?.text ?? this.stored;
  }

  /** What lies on the table, if the game is dealt here. */
  get table() {
    return this.reading.ok?.practice?.table;
  }

  /** Only against the program are there hints. */
  get isAdvised() {
    return Boolean(this.reading.ok?.practice) && !this.isOnPaper;
  }

  get coaching() {
    return lookUp("coach", { notebook: this.text });
  }

  /** @param {Sheet} sheet It closes if the game changes under it. */
  open(sheet) {
    openSheet(sheet, this.text);
  }

  get extras() {
    return shelf.extras(this.id);
  }

  /** @param {Partial<shelf.Extras>} changes */
  set(changes) {
    shelf.setExtras(this.id, changes);
  }

  /** On paper, nothing is worked out for me until the game is over. */
  get isOnPaper() {
    return this.extras.marks !== null && !this.reading.ok?.outcome;
  }

  /** My marks stay on the grid after the game, until I put them aside. */
  get showsMarks() {
    const { marks, isPaperAside } = this.extras;
    return this.isOnPaper || (marks !== null && !isPaperAside);
  }

  /** @param {string} notebook */
  #oddsOf(notebook) {
    return { notebook, tells: this.extras.readsTells };
  }

  get odds() {
    return lookUp("odds", this.#oddsOf(this.text));
  }

  /** What is proven, which is asked for apart only if the odds cannot be had. */
  get proven() {
    const { ok, error } = this.odds;
    if (!error || error.isLost || error.conflict?.length) return { ok, error };
    return lookUp("proven", { notebook: this.text });
  }

  /** Turns that cannot all be right. */
  get slip() {
    const { error } = this.proven;
    return error?.conflict?.length ? error : undefined;
  }

  /** A slip or a doubtful line must be mended before anything is answered. */
  get isStuck() {
    return Boolean(this.reading.ok?.doubts.length || this.slip);
  }

  get #header() {
    return JSON.stringify([this.id, this.reading.ok?.header]);
  }

  /** The odds or, until they come, the last ones of the same table. */
  get latestOdds() {
    return steady("odds", this.odds, this.#header).ok;
  }

  /** What the answers say outright. */
  get facts() {
    return steady("facts", lookUp("facts", { notebook: this.text }), this.#header).ok;
  }

  /** Not asked for until the odds are there, which matter more. */
  get lastTurn() {
    const isDue = this.reading.ok?.turns.length && this.odds.ok;
    return isDue ? lookUp("change", { notebook: this.text }).ok : undefined;
  }

  /** @param {string} move Mine, after which the programs play up to a person's. */
  async play(move) {
    return this.#change(async (notebook) => {
      const { ok, error } = await call("play", { notebook, move });
      return { ok: ok && { notebook: ok, done: "" }, error };
    });
  }

  /** @param {Edit} edit */
  revise(edit) {
    return this.#change((notebook) => call("revise", { notebook, edit }));
  }

  /**
   * Keeps what `request` makes of the game, unless that changes while the engine works.
   * @param {(text: string) => Promise<Reply<Revised>>} request
   * @returns {Promise<{ done?: string, error?: Failure }>}
   */
  async #change(request) {
    const before = this.text;
    this.isChanging = true;
    const { ok, error } = await request(before);
    // Drawing an edit together with its odds spares a slow phone a whole frame.
    if (ok && !this.isOnPaper) await headStart("odds", this.#oddsOf(ok.notebook.text));
    this.isChanging = false;
    if (!ok) return { error };
    if (shelf.load(this.id) !== before) return { error: { words: say.page_just_changed } };
    const { notebook, done } = ok;
    remember("read", { notebook: notebook.text }, notebook);
    // A move is not taken back, so it needs no history.
    if (done) commit(this.id, notebook.text, done);
    else shelf.save(this.id, notebook.text);
    return { done };
  }
}
