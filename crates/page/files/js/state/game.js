// An open game. Its stored text is the only truth: all else is the engine's reading of that.

import { call, headStart, lookUp, remember } from "../engine.js";
import { say } from "../say.js";
import { commit } from "./edits.js";
import * as shelf from "./shelf.js";

/** @import { Problem, Reply } from "../engine.js" */
/** @import { Edit, Facts, Notebook, Odds, Revised } from "../protocol.js" */

/** @type {Game | undefined} */
let open;

/** @param {string} id */
export function gameOf(id) {
  if (open?.id !== id) open = new Game(id);
  return open;
}

export class Game {
  /** @type {Reply<Notebook>} */
  #reading = {};
  /** @type {{ header: string, odds: Odds } | undefined} */
  #counted;
  /** @type {{ header: string, facts: Facts } | undefined} */
  #told;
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
    const reply = lookUp("read", { notebook: this.stored });
    if (reply.ok || reply.error) this.#reading = reply;
    return this.#reading;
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

  /** @param {string} move Mine, after which the programs play up to a person's. */
  play(move) {
    return this.change((notebook) => call("play", { notebook, move }));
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
  get marks() {
    const { ok, error } = this.odds;
    if (!error || error.isLost || error.conflict.length > 0) return { ok, error };
    return lookUp("proven", { notebook: this.text });
  }

  /** Turns that cannot all be right. */
  get slip() {
    const { error } = this.marks;
    return error?.conflict.length ? error : undefined;
  }

  /** A slip or a doubtful line must be mended before anything is answered. */
  get isStuck() {
    return Boolean(this.reading.ok?.doubts.length || this.slip);
  }

  /** The odds or, until they come, the last ones of the same table. */
  get latestOdds() {
    const [{ ok, error }, header] = [this.odds, JSON.stringify(this.reading.ok?.header)];
    if (ok || error) this.#counted = ok && { header, odds: ok };
    return this.#counted?.header === header ? this.#counted?.odds : undefined;
  }

  /** What the answers say outright or, until that comes, what those before the last said. */
  get facts() {
    const { ok } = lookUp("facts", { notebook: this.text });
    const header = JSON.stringify(this.reading.ok?.header);
    if (ok) this.#told = { header, facts: ok };
    return this.#told?.header === header ? this.#told?.facts : undefined;
  }

  /** Not asked for until the odds are there, which matter more. */
  get lastTurn() {
    const isDue = this.reading.ok?.turns.length && this.odds.ok;
    return isDue ? lookUp("change", { notebook: this.text }).ok : undefined;
  }

  /** @param {Edit} edit */
  revise(edit) {
    return this.change((notebook) => call("revise", { notebook, edit }));
  }

  /**
   * Makes one edit of the history, unless the game changes while the engine works.
   * @param {(text: string) => Promise<Reply<Revised>>} request
   * @returns {Promise<{ ok?: Revised, error?: Problem }>}
   */
  async change(request) {
    const before = this.text;
    this.isChanging = true;
    const { ok, error } = await request(before);
    // Drawing an edit together with its odds spares a slow phone a whole frame.
    if (ok && !this.isOnPaper) await headStart("odds", this.#oddsOf(ok.notebook.text));
    this.isChanging = false;
    if (!ok) return { error };
    if (shelf.load(this.id) !== before) {
      const words = say.page_just_changed;
      return { error: { words, conflict: [], repairs: [] } };
    }
    remember("read", { notebook: ok.notebook.text }, ok.notebook);
    commit(this.id, ok.notebook.text, ok.done);
    return { ok };
  }
}
