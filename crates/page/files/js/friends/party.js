// A game with friends, as the one game screen reads it: from the server, or from a log on this phone.

import { isServed } from "../delivery.js";
import { redraw } from "../dom.js";
import { call, lookUp, lookUpBy, remember } from "../engine.js";
import { Game } from "../state/game.js";
import * as shelf from "../state/shelf.js";
import { keepTable, keptTable, randomToken } from "../state/tables.js";
import { coverFor } from "../views/cover.js";
import { request, watch } from "./server.js";

/** @import { Failure, Reply } from "../engine.js" */
/** @import { Coaching, Notebook, Sight, Wish } from "../protocol.js" */

/** @type {Party | undefined} */
let open;

/** @param {string | undefined} id Any other table's line is hung up. */
export function attend(id) {
  if (open?.id === id) return open;
  open?.hangUp();
  open = id === undefined ? undefined : keptTable(id).log ? new OnePhone(id) : new Hosted(id);
  return open;
}

export class Party extends Game {
  /** @returns {Reply<Sight | null>} With `null`, there is no such table. */
  get latest() {
    return {};
  }

  get sight() {
    return this.latest.ok;
  }

  hangUp() {}

  /** @type {(wish: Wish) => Promise<{ error?: Failure }>} */
  send = async () => ({});

  /** @param {Wish} wish */
  async ask(wish) {
    this.isChanging = true;
    return this.send(wish).finally(() => (this.isChanging = false));
  }

  /** @param {string} made */
  play(made) {
    return this.ask({ op: "move", after: this.sight?.moves ?? 0, made });
  }

  get table() {
    return this.sight?.table ?? undefined;
  }

  get stored() {
    return this.sight?.notebook?.text ?? "";
  }

  /** @returns {Reply<Notebook>} */
  get reading() {
    const notebook = this.sight?.notebook;
    const { ending, story } = this.table ?? {};
    const outcome = ending ? `${story?.at(-1)?.text ?? ""} ${ending.text}` : null;
    return notebook ? { ok: { ...notebook, outcome } } : {};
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
  /** @type {Reply<Sight | null>} The last sight stays through a break in the line. */
  #latest = isServed ? {} : { ok: null };

  /** @param {string} id */
  constructor(id) {
    super(id);
    if (!keptTable(id).secret) keepTable(id, { secret: randomToken() });
    this.caller = { table: id, secret: keptTable(id).secret };
    const take = (/** @type {Reply<Sight | null>} */ reply) => {
      this.#latest.error = reply.error;
      this.#take(reply);
    };
    if (isServed) this.hangUp = watch(this.caller, take);
  }

  get latest() {
    return this.#latest;
  }

  /** @param {Reply<Sight | null>} reply A push may have overtaken it. */
  #take({ ok }) {
    if (ok && this.sight && ok.round > this.sight.round) scrollTo(0, 0);
    if (ok === null || (ok && ok.step >= (this.sight?.step ?? 0))) this.#latest.ok = ok;
    redraw();
    if (!ok || ok.me === null) return;
    if (!keptTable(this.id).title) keepTable(this.id, { title: ok.title });
    // This phone is not lost, so nobody gets its hand by a new link.
    if (ok.chairs[ok.me].has_link) request(this.caller, { op: "return" });
  }

  send = async (/** @type {Wish} */ wish) => {
    const reply = await request(this.caller, wish);
    this.#take(reply);
    return reply;
  };

  get coaching() {
    /** @type {() => Promise<Reply<Coaching>>} */
    const ask = () => request(this.caller, { op: "coach" });
    return lookUpBy(`coach ${this.id} ${this.sight?.round}`, ask);
  }
}

export class OnePhone extends Party {
  get #holder() {
    const { log, seat } = keptTable(this.id);
    return { log, seat };
  }

  get latest() {
    return this.#holder.log ? lookUp("look", this.#holder) : { ok: null };
  }

  /** @param {Wish} wish A move, a rematch, or closing, which here needs no engine. */
  send = async (wish) => {
    if (wish.op === "close") return {};
    const [made, chance] = [
      wish.op === "move" ? wish.made : "again",
      [randomToken(), randomToken()],
    ];
    const { ok, error } = await call("pass", { ...this.#holder, made, chance });
    if (ok) {
      keepTable(this.id, { log: ok.log, seat: ok.sight.me ?? 0 });
      remember("look", this.#holder, ok.sight);
    }
    return { error };
  };

  /** @param {number} seat The screen is covered first, unless the game is over. */
  passTo(seat) {
    const holder = this.sight?.chairs[seat].name ?? "";
    if (!this.table?.ending) coverFor(holder);
    keepTable(this.id, { seat, holder });
  }

  get coaching() {
    return lookUp("debrief", this.#holder);
  }
}
