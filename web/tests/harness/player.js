// Drives the page as a player would: by what the controls are called, and by tapping.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

import { PHONE } from "./browsers.js";
import { tools } from "./inside.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);
/** Taps nearer than this in both time and space are one double tap. */
const [DOUBLE_MS, DOUBLE_PX] = [420, 34];

const portable = (_, value) => (value instanceof RegExp ? { pattern: value.source } : value);

export class Player {
  taps = 0;
  /** How often the page had to be scrolled for a tap, or moved from under one. */
  moves = 0;
  #last = { x: -100, y: -100, time: 0 };

  constructor(tab, url) {
    Object.assign(this, { tab, url });
  }

  static async arrive(browser, url, screen = PHONE) {
    const player = new Player(await browser.open(screen), url);
    await player.goto(url);
    return player;
  }

  /** The same browser, in another tab. */
  async sibling() {
    const other = new Player(await this.tab.sibling(), this.url);
    await other.goto(this.url);
    return other;
  }

  /** Fails on script errors, policy violations, and requests that left the page's own folder. */
  async leave() {
    await this.#checkFaults().finally(() => this.tab.close());
  }

  async #checkFaults() {
    const { faults, fetched } = await this.run(() => ({
      faults: globalThis.faults,
      fetched: performance.getEntriesByType("resource").map(({ name }) => name),
    }));
    const isStray = (url) => !url.startsWith(this.url) && !url.endsWith("/favicon.ico");
    assert.deepEqual([...this.tab.faults, ...faults, ...fetched.filter(isStray)], []);
  }

  /** Runs `work(tools, ...args)` in the page. */
  async run(work, ...args) {
    const call = `(${work})(tools(), ...${JSON.stringify(args, portable)})`;
    const result = await this.tab.run(`globalThis.tools ? ${call} : "no tools"`);
    return result === "no tools" ? this.tab.run(`(globalThis.tools = ${tools}, ${call})`) : result;
  }

  /** Repeats `look` until it gives something. */
  async until(what, look) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(25)) {
      const found = await look();
      if (found) return found;
    }
    assert.fail(`waited for ${what}, but the page says: ${await this.text()}`);
  }

  /** Waits for `look` to give `expected`. */
  async gets(look, expected) {
    let got;
    const isRight = async () => isDeepStrictEqual((got = await look()), expected);
    await this.until("a value", isRight).catch(() => assert.deepEqual(got, expected));
  }

  #opened() {
    return this.until("the page", () => this.run(() => Boolean(document.querySelector("h1"))));
  }

  async goto(url) {
    await this.tab.goto(url);
    await this.#opened();
  }

  async reload() {
    await this.#checkFaults();
    // The page steps back through the tab's history a moment after a sheet closes.
    await this.until("the history", () =>
      this.run(
        () =>
          Boolean(history.state.trail.at(-1).sheet) === !!document.querySelector(".sheet-frame"),
      ),
    );
    await this.tab.reload();
    await this.#opened();
  }

  back() {
    return this.run(() => history.back());
  }

  text() {
    return this.run(({ text }) => text());
  }

  texts(selector) {
    return this.run(
      ({ all, tidy }, selector) => all(selector).map((node) => tidy(node.textContent)),
      selector,
    );
  }

  sees(words) {
    const isIn = (text) => (words.test ? words.test(text) : text.includes(words));
    return this.until(words, async () => isIn(await this.text()));
  }

  has(selector) {
    return this.run((_, selector) => document.querySelector(selector) !== null, selector);
  }

  /** Waits until nothing is being worked out. */
  settled() {
    return this.until("calm", async () => !(await this.has(".waiting, [aria-busy=true]")));
  }

  sheetClosed() {
    return this.until("no sheet", async () => !(await this.has("#sheet[open]")));
  }

  async #tapOn(what, locate, ...args) {
    await this.until(`${what} to hold still`, () => this.#tryTap(what, locate, args));
    this.taps += 1;
  }

  async #tryTap(what, locate, args) {
    const aim = () => this.run(locate, this.#last, ...args);
    let spot = await this.until(what, aim);
    const wait = this.#last.time + DOUBLE_MS - Date.now();
    this.moves += spot.hasScrolled;
    if (spot.distance < DOUBLE_PX && wait > 0)
      spot = await pause(wait).then(() => this.until(what, aim));
    await this.tab.tap(spot.x, spot.y);
    const landed = await this.until(`the tap on ${what}`, () => this.run(() => globalThis.landed));
    // Only now, since a driver may answer before the page has had the tap.
    this.#last = { ...spot, time: Date.now() };
    this.moves += landed === "miss";
    return landed === "hit";
  }

  /** Taps a button, a chip or a fold, in `group` if one is named. */
  tap(name, group) {
    const locate = ({ find, aim }, last, name, group) => aim(find(name, group), last);
    return this.#tapOn(name, locate, name, group ?? null);
  }

  /** Taps one cell of the grid. Columns count from 0. */
  tapCell(card, column) {
    const locate = ({ find, aim }, last, card, column) =>
      aim(find(card, "Grid")?.closest("tr").cells[column + 1], last);
    return this.#tapOn(card, locate, card, column);
  }

  /** The second tap lands on whatever the first has brought up. */
  async doubleTap(name, group) {
    // On a busy machine two real taps can come far apart, so the page itself makes the second.
    await this.run(() => {
      const again = ({ clientX, clientY, timeStamp }) =>
        (globalThis.secondTap = new Promise((resume) => setTimeout(resume, 120)).then(() => {
          const init = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
          const click = new MouseEvent("click", init);
          Object.defineProperty(click, "timeStamp", { value: timeStamp + 120 });
          document.elementFromPoint(clientX, clientY).dispatchEvent(click);
          globalThis.secondTap = "done";
        }));
      globalThis.secondTap = undefined;
      addEventListener("click", again, { capture: true, once: true });
    });
    await this.tap(name, group);
    await this.until("the second tap", () => this.run(() => globalThis.secondTap === "done"));
  }

  isChecked(name, group) {
    const look = ({ find }, name, group) => find(name, group)?.querySelector("input").checked;
    return this.run(look, name, group ?? null);
  }

  /** Leaves these chips chosen. */
  async pick(group, ...names) {
    for (const name of names) if (!(await this.isChecked(name, group))) await this.tap(name, group);
  }

  /** Types over a field, or chooses from a menu. */
  async fill(name, value) {
    const fill = ({ find }, name, value) => {
      const field = find(name);
      if (!field) return false;
      field.value = field.options ? [...field.options].find((o) => o.text === value).value : value;
      return field.dispatchEvent(new Event(field.options ? "change" : "input"));
    };
    await this.until(name, () => this.run(fill, name, value));
  }

  valueOf(name) {
    const look = ({ find }, name) => find(name)?.selectedOptions?.[0].text ?? find(name)?.value;
    return this.run(look, name);
  }

  async save() {
    await this.tap("Save");
    await this.sheetClosed();
  }

  /** Hands the page a file, as its file chooser would. */
  offerFile(contents, name = "game.txt") {
    const choose = (_, bytes, name) => {
      const [transfer, input] = [new DataTransfer(), document.getElementById("file")];
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    };
    return this.run(choose, [...Buffer.from(contents)], name);
  }

  #openId() {
    return this.run(() => localStorage.getItem("whodunit.open"));
  }

  async open(contents) {
    const before = await this.#openId();
    await this.offerFile(contents);
    await this.until("the game", async () => (await this.#openId()) !== before);
    await this.until("its reading", () => this.has("main[aria-busy=false]"));
  }

  /** The open game as it is stored. */
  async stored() {
    return this.run((_, id) => localStorage.getItem(`whodunit.game.${id}`), await this.#openId());
  }

  /** The file that tapping `name` offers. */
  async fileFrom(name) {
    await this.run(() => {
      globalThis.file = null;
      URL.createObjectURL = (blob) => ((globalThis.blob = blob), "#");
      HTMLAnchorElement.prototype.click = async function () {
        globalThis.file = { name: this.download, text: await globalThis.blob.text() };
      };
    });
    await this.tap(name);
    return this.until("a file", () => this.run(() => globalThis.file));
  }

  /** The newest game, as a file. */
  async download() {
    await this.tap("Games");
    await this.settled();
    const file = await this.fileFrom(/^Download/);
    await this.tap("Close");
    return file;
  }

  /** What a screen reader hears in one card's row, once the odds are up to date. */
  async row(card) {
    await this.settled();
    const look = ({ find }, card) =>
      [...find(card, "Grid").closest("tr").querySelectorAll("td")].map(
        (cell) => cell.querySelector("[role=img]")?.getAttribute("aria-label") ?? cell.textContent,
      );
    return (await this.run(look, card)).map((cell) => cell.split(",")[0]);
  }

  async setUp(title, { seats, me, hand }) {
    await this.pick("Game", title);
    await this.pick("Players", String(seats.length));
    await this.settled();
    for (const [place, [name, size]] of seats.entries()) {
      await this.fill(`Name of seat ${place + 1}`, name);
      const [what, dealt] = [`cards for seat ${place + 1}`, (await this.texts("output"))[place]];
      if (dealt !== size) await this.tap(`${Number(dealt) < size ? "More" : "Fewer"} ${what}`);
    }
    await this.pick("I am", me);
    await this.pick("Your cards", ...hand);
    await this.tap("Start the game");
    await this.sees(/Record .* turn/);
  }

  openTurn() {
    return this.tap(/^Record .* turn$/);
  }

  /** Taps one of the answers that stand in place of Save. */
  answer(name) {
    const locate = ({ all, aim }, last, name) =>
      aim(
        all(".answer").find((button) => button.textContent === name),
        last,
      );
    return this.#tapOn(name, locate, name);
  }

  /** Taps one line of a notebook into the open form, and saves it. */
  async enter(line) {
    const [, asker, verb, question, answer] = line.match(/^(\S+) (\S+) (.*): (.*)$/);
    await this.until("the form", () => this.has("#sheet[open] select"));
    if (verb === "accuses") await this.fill("Kind of turn", verb);
    if ((await this.valueOf("Whose turn")) !== asker) {
      await this.fill("Whose turn", asker);
      this.taps += 2;
    }
    if (verb === "asks") {
      const [asked, letters] = question.split(" about ");
      await this.pick("Who was asked", asked);
      await this.pick("Inquiry card", letters.replaceAll(", ", ""));
      await this.pick("How many they hold", answer);
      return this.save();
    }
    await this.pick(null, ...question.split(", "));
    if (verb === "accuses") await this.pick("It was", answer === "right" ? "Right" : "Wrong");
    for (const [, shower, card] of answer.matchAll(/(\S+) shows ?([^,]*)/g)) {
      await this.pick("Who showed a card", shower === "nobody" ? "Nobody" : shower);
      if (!(await this.has("button.answer"))) continue;
      const isLast = await this.has("[name='Who showed a card'][type=radio]");
      await this.answer(card || "Not sure");
      const isCorrection = await this.has("[aria-label='Delete this turn']");
      if (isLast && !isCorrection) return this.sheetClosed();
    }
    return this.save();
  }

  async record(line) {
    await this.openTurn();
    await this.enter(line);
  }

  async reveal(line) {
    const [, name, cards] = line.match(/^reveal (\S+): (.*)$/);
    await this.tap(`Reveal ${name}`);
    await this.until("the form", () => this.has("#sheet[open] .chip"));
    await this.pick(null, ...cards.split(", "));
    await this.save();
  }
}
