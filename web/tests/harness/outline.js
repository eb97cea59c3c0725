// The page's scripts under node, with no browser: their trees are read and tapped as they are.
// It knows no layout, focus or dialogs, and in return a test takes a fraction of a second.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { SourceTextModule, createContext } from "node:vm";
import { served } from "./deliveries.js";

const SCRIPTS = join(import.meta.dirname, "../../../crates/page/files/js");
const ENTRY = `export { keepDrawn, redraw } from "./dom.js"; export { withLookups } from "./engine.js";
  export { page } from "./screens.js"; export { storeDrafts } from "./state/drafts.js";
  export { back } from "./state/route.js";`;

const walk = (tree) => (tree.tag ? [tree, ...tree.children.flatMap(walk)] : []);
const textOf = (tree, gap = "") => tree.children?.map((it) => textOf(it, gap)).join(gap) ?? tree;
const nameOf = (tree) => (tree.props["aria-label"] ?? textOf(tree)).replace(/ \(mine\)$/, "");
const CONTROLS = ["button", "label", "select", "input", "textarea"];

/** Its items are its own keys, as with a browser's. */
function storage(items) {
  return Object.setPrototypeOf(items, {
    getItem: (key) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  });
}

class Outline {
  #pending = new Set();
  #timers = [];

  #browser(url, stored) {
    const wait = (work) => {
      this.#pending.add(work);
      return work.finally(() => this.#pending.delete(work));
    };
    const ask = async (path, options) => {
      const response = await fetch(new URL(path, url), options);
      const text = await response.text();
      return {
        ok: response.ok,
        status: response.status,
        headers: response.headers,
        text: () => text,
      };
    };
    const [nothing, save] = [() => {}, (file) => (this.file = file)];
    return {
      AbortController,
      Blob: Set,
      URL: { createObjectURL: (parts) => [...parts].join("") },
      URLSearchParams,
      FileReader: class {
        readAsText({ text }) {
          this.result = text;
          wait(tick().then(() => this.onloadend()));
        }
      },
      MessageChannel: class {
        port1 = {};
        port2 = { postMessage: () => wait(tick().then(() => this.port1.onmessage())) };
      },
      addEventListener: nothing,
      clearTimeout,
      crypto,
      document: {
        createElement: () => ({
          click() {
            save(this.href);
          },
        }),
      },
      fetch: (path, options) => wait(ask(path, options)),
      history: { pushState: nothing, replaceState: nothing },
      innerWidth: 360,
      localStorage: storage(stored),
      location: new URL(url),
      matchMedia: () => ({ matches: false }),
      navigator: { languages: ["tlh", "en-GB"] },
      scrollTo: nothing,
      sessionStorage: storage({}),
      setTimeout: (...timer) => (this.#timers[this.#timers.length] = setTimeout(...timer)),
      structuredClone,
    };
  }

  /** `stored` is the browser's storage, and stays so. */
  async start(url, words, stored) {
    const [context, modules] = [createContext(this.#browser(url, stored)), new Map()];
    const load = (identifier, source) => new SourceTextModule(source, { context, identifier });
    const entry = load("entry.js", ENTRY);
    await entry.link((specifier, { identifier }) => {
      const path = join(identifier, "..", specifier);
      const source = () =>
        path === "words.js" ? words : readFileSync(join(SCRIPTS, path), "utf8");
      return modules.get(path) ?? modules.set(path, load(path, source())).get(path);
    });
    await entry.evaluate();
    Object.assign(this, { stored, scripts: entry.namespace });
    const { keepDrawn, withLookups, page, storeDrafts } = this.scripts;
    keepDrawn(() => {
      this.view = withLookups(page);
      storeDrafts();
    });
    await this.#do(() => {});
  }

  stop() {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  async #do(action) {
    await action();
    this.scripts.redraw();
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending).then(() => tick());
  }

  /** An open sheet hides all else. */
  get #scope() {
    const [screen, notice, , sheet] = this.view.parts;
    return { tag: "body", props: {}, children: this.view.hasSheet ? [sheet] : [screen, notice] };
  }

  get text() {
    return textOf(this.#scope, " ").replace(/\s+/g, " ");
  }

  /** The open game as it is stored, from its first turn. */
  get turns() {
    return this.game
      .split("\n")
      .filter((line) => line && !/^(#|(game|title|players|me|hand|answers):)/.test(line));
  }

  get game() {
    return this.stored[`whodunit.game.${this.stored["whodunit.open"]}`];
  }

  /** The keys in storage of one kind, such as `deck`. */
  kept(kind) {
    const keys = Object.keys(this.stored).filter((key) => key.startsWith(`whodunit.${kind}.`));
    return keys.map((key) => key.slice(`whodunit.${kind}.`.length)).sort();
  }

  #controls(name, group) {
    const isGroup = ({ tag, props }) =>
      ["fieldset", "section"].includes(tag) &&
      (props.key ?? props["aria-label"])?.startsWith(group);
    const within = group ? walk(this.#scope).filter(isGroup) : [this.#scope];
    const fits = (words) => (name.test ? name.test(words) : words === name);
    return within.flatMap(walk).filter((tree) => CONTROLS.includes(tree.tag) && fits(nameOf(tree)));
  }

  has(name, group) {
    return this.#controls(name, group).length > 0;
  }

  /** The last so called, since a notice lies over the screen. */
  #find(name, group) {
    const control = this.#controls(name, group).at(-1);
    assert.ok(control, `there is no ${name}, and the page says: ${this.text}`);
    return control.tag === "label" ? control.children[0] : control;
  }

  /** A field's text, a menu's choice, or whether a chip is on. */
  valueOf(name, group) {
    const { tag, props, children } = this.#find(name, group);
    return tag === "select" ? textOf(children[props.value]) : (props.checked ?? props.value);
  }

  /** Taps each control in turn. A pair names a group and a control in it. */
  async tap(...names) {
    for (const name of names) {
      const { props } = Array.isArray(name) ? this.#find(name[1], name[0]) : this.#find(name);
      assert.ok(!props.disabled, `${name} is disabled`);
      await this.#do(props.onclick ?? props.onchange);
    }
  }

  /** Leaves these chips chosen. */
  async pick(group, ...names) {
    for (const name of names) if (!this.valueOf(name, group)) await this.tap([group, name]);
  }

  fill(name, words) {
    const { tag, props, children } = this.#find(name);
    const value = tag === "select" ? children.findIndex((it) => textOf(it) === words) : words;
    assert.notEqual(value, -1, `${name} has no ${words}`);
    return this.#do(() => (props.oninput ?? props.onchange)({ target: { value } }));
  }

  back() {
    return this.#do(this.scripts.back);
  }

  open(text) {
    const files = [{ name: "file", size: text.length, text }];
    return this.#do(() => this.view.parts[2].props.onchange({ target: { files } }));
  }

  texts(tag) {
    return walk(this.#scope)
      .filter((it) => it.tag === tag)
      .map((it) => textOf(it));
  }

  /** The cards that the open form shows as ruled out. */
  get cleared() {
    const chips = walk(this.#scope).filter(({ props }) => props.class === "chip cleared");
    return chips.map(nameOf);
  }

  /** The marks in one card's row. */
  row(card) {
    const row = walk(this.#scope).find((it) => it.tag === "tr" && textOf(it.children[0]) === card);
    return [...row.children].slice(1).map((cell) => cell.props.class?.split(" ")[0] ?? "");
  }
}

/** Gives `play(name, script, stored)`, which is one test. */
export function inOutline() {
  let site, words;
  before(async () => {
    site = await served();
    words = await (await fetch(`${site.url}js/words.js`)).text();
  });
  after(() => site.stop());
  return (name, script, stored = {}) =>
    test(name, async (context) => {
      const page = new Outline();
      context.after(() => page.stop());
      await page.start(site.url, words, { ...stored });
      await script(page);
    });
}
