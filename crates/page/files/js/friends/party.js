// A game with friends, as the one game screen reads it: from the server, or from a log on this phone.

import { isServed } from "../delivery.js";
import { redraw } from "../dom.js";
import { call, lookUp, remember, timesRetried } from "../engine.js";
import { Game } from "../state/game.js";
import * as shelf from "../state/shelf.js";
import { coverFor } from "../views/dialogs.js";
import { request, token, watch } from "./line.js";
import { keep, kept } from "./places.js";

/** @import { Problem, Reply } from "../engine.js" */
/** @import { Coaching, Notebook, Sight, Wish } from "../protocol.js" */

/** A look at a table draws nothing by lot. */
const NO_CHANCE = ["0".repeat(32), "0".repeat(32)];

/** @type {Party | undefined} */
let open;

/** @param {string | undefined} id Any other table's line is hung up. */
export function attend(id) {
  if (open?.id === id) return open;
  open?.hangUp();
  open = id === undefined ? undefined : kept(id).log ? new Round(id) : new Hosted(id);
  return open;
}

export class Party extends Game {
  /**
   * `null` if there is no such table, and missing until that is known.
   * @returns {Sight | null | undefined}
   */
  get sight() {
    return undefined;
  }

  /** @returns {Problem | undefined} */
  get problem() {
    return undefined;
  }

  hangUp() {}

  get table() {
    return this.sight?.table ?? undefined;
  }

  get stored() {
    return this.sight?.notebook?.text ?? "";
  }

  /** @returns {Reply<Notebook>} */
  get reading() {
    const notebook = this.sight?.notebook;
    return notebook ? { ok: { ...notebook, outcome: this.table?.ending?.text ?? null } } : {};
  }

  /** Each game and each seat has a pencil sheet of its own. */
  get #sheet() {
    return `${this.id}.${this.sight?.round}.${this.sight?.me}`;
  }

  get extras() {
    const [extras, help] = [shelf.extras(this.#sheet), this.sight?.help];
    const marks = help === "grid" ? null : (extras.marks ?? {});
    return { ...extras, marks, hasFacts: help === "facts" };
  }

  /** @param {Partial<shelf.Extras>} changes */
  set(changes) {
    shelf.setExtras(this.#sheet, changes);
  }
}

export class Hosted extends Party {
  /** @type {Sight | null | undefined} */
  #sight;
  /** @type {Problem | undefined} */
  #problem;
  /** @type {{ when?: string, reply: Reply<Coaching> }} */
  #coached = { reply: {} };

  /** @param {string} id */
  constructor(id) {
    super(id);
    if (!kept(id).secret) keep(id, { secret: token() });
    this.caller = { table: id, secret: kept(id).secret };
    const take = (/** @type {Reply<Sight | null>} */ reply) => {
      this.#problem = reply.error;
      this.#take(reply);
    };
    if (isServed) this.hangUp = watch(this.caller, take);
    else this.#sight = null;
  }

  get sight() {
    return this.#sight;
  }

  get problem() {
    return this.#problem;
  }

  /** @param {Reply<Sight | null>} reply A push may have overtaken it. */
  #take({ ok }) {
    if (ok === null || (ok && ok.step >= (this.#sight?.step ?? 0))) this.#sight = ok;
    if (ok && ok.me !== null && !kept(this.id).title) keep(this.id, { title: ok.title });
    redraw();
  }

  /** @param {Wish} wish */
  async ask(wish) {
    this.isChanging = true;
    const reply = await request(this.caller, wish);
    this.isChanging = false;
    this.#take(reply);
    return reply;
  }

  /** @param {string} made */
  async play(made) {
    const { error } = await this.ask({ op: "move", after: this.sight?.moves ?? 0, made });
    return played(this, error);
  }

  get coaching() {
    const when = `${this.sight?.round} ${timesRetried()}`;
    if (this.#coached.when !== when) {
      const coached = (this.#coached = { when, reply: {} });
      request(this.caller, { op: "coach" }).then((reply) => {
        coached.reply = reply;
        redraw();
      });
    }
    return this.#coached.reply;
  }
}

export class Round extends Party {
  get #holder() {
    const { log, seat } = kept(this.id);
    return { log, seat };
  }

  get #look() {
    return { ...this.#holder, made: null, chance: NO_CHANCE };
  }

  get sight() {
    return this.#holder.log ? lookUp("pass", this.#look).ok?.sight : null;
  }

  get problem() {
    return this.#holder.log ? lookUp("pass", this.#look).error : undefined;
  }

  /** @param {string} made */
  async play(made) {
    this.isChanging = true;
    const { ok, error } = await call("pass", { ...this.#holder, made, chance: [token(), token()] });
    this.isChanging = false;
    if (ok) {
      keep(this.id, { log: ok.log, seat: ok.sight.me ?? 0 });
      remember("pass", this.#look, ok);
    }
    return played(this, error);
  }

  /** @param {number} seat The screen is covered first, unless the game is over. */
  passTo(seat) {
    if (!this.table?.ending) coverFor(this.sight?.chairs[seat].name ?? "");
    keep(this.id, { seat });
  }

  get coaching() {
    return lookUp("debrief", this.#holder);
  }
}

/**
 * @param {Party} party
 * @param {Problem | undefined} error
 */
function played(party, error) {
  const notebook = party.reading.ok;
  return error || !notebook ? { error } : { ok: { notebook, done: "", is_routine: true } };
}
