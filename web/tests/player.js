// Drives the page as a player would: by what the controls are called, and by tapping.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 860 } };

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** A whole game from this folder, with its reveals. */
export function fixture(name) {
  const text = readFileSync(join(import.meta.dirname, "games", `${name}.txt`), "utf8");
  const lines = text.split("\n").filter((line) => line && !line.startsWith("#"));
  const value = (key) => lines.find((line) => line.startsWith(`${key}: `))?.slice(key.length + 2);
  const turns = lines.filter((line) => / (suggests|asks) /.test(line));
  return {
    text,
    header: text.slice(0, text.indexOf(turns[0])),
    seats: value("players")
      .split(", ")
      .map((seat) => seat.split(" ")),
    me: value("me"),
    hand: value("hand").split(", "),
    turns,
    reveals: lines.filter((line) => line.startsWith("reveal ")),
  };
}

export class Player {
  /** Script errors, policy violations, and requests that leave the page's own folder. */
  faults = [];

  static async arrive(browser, url, screen = PHONE) {
    const player = new Player();
    player.context = await browser.newContext({ reducedMotion: "reduce", ...screen });
    player.context.setDefaultTimeout(30_000);
    player.context.on("request", (request) => {
      if (!request.url().startsWith(url)) player.faults.push(request.url());
    });
    const page = (player.page = await player.context.newPage());
    page.on("pageerror", (error) => player.faults.push(error.stack));
    page.on("console", (message) => {
      if (/Content Security Policy|Trusted/.test(message.text()))
        player.faults.push(message.text());
    });
    player.sheet = page.locator("#sheet");
    await page.goto(url);
    return player;
  }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
  }

  /** Presses a button: in the sheet if one is open, since the rest is then inert. */
  async press(name) {
    const within = (await this.sheet.isVisible()) ? this.sheet : this.page;
    await within.getByRole("button", { name, exact: true }).click();
  }

  chip(group, label) {
    const chips = group ? this.page.getByRole("group", { name: group }).last() : this.page;
    const name = new RegExp(`^${label.replace(/[()]/g, "\\$&")}( \\(mine\\))?$`);
    return chips.getByRole("radio", { name }).or(chips.getByRole("checkbox", { name }));
  }

  async pick(group, ...labels) {
    for (const label of labels) await this.chip(group, label).check();
  }

  async save() {
    await this.press("Save");
    await this.sheet.waitFor({ state: "hidden" });
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async setUp(title, { seats, me, hand }) {
    await this.pick("Game", title);
    await this.pick("Players", String(seats.length));
    await this.page.getByLabel(`Name of seat ${seats.length}`).waitFor();
    await this.page.locator("main[aria-busy=false]").waitFor();
    for (const [place, [name, size]] of seats.entries()) {
      await this.page.getByLabel(`Name of seat ${place + 1}`).fill(name);
      const what = `cards for seat ${place + 1}`;
      const dealt = Number(await this.page.getByLabel(what, { exact: true }).textContent());
      if (dealt !== Number(size)) await this.press(`${dealt < size ? "More" : "Fewer"} ${what}`);
    }
    await this.pick("I am", me);
    await this.pick(null, ...hand);
    await this.press("Start the game");
    await this.sees(/Record .* turn$/);
  }

  async openTurn() {
    await this.page.getByRole("button", { name: /^Record .* turn$/ }).click();
  }

  /** Taps in one line of a notebook. The asker must be preselected. */
  async record(line) {
    const [, asker, verb, question, answer] = line.match(/^(\S+) (\S+) (.*): (.*)$/);
    await this.openTurn();
    assert.ok(await this.chip("Whose turn", asker).isChecked(), `${asker} is next`);
    if (verb === "suggests") {
      for (const [place, group] of ["suspects", "weapons", "rooms"].entries()) {
        await this.pick(group, question.split(", ")[place]);
      }
      for (const [, shower, card] of answer.matchAll(/(\S+) shows ?([^,]*)/g)) {
        await this.pick("Who showed a card", shower === "nobody" ? "Nobody" : shower);
        if (card) await this.pick(`${shower} showed`, card);
      }
    } else {
      const [asked, letters] = question.split(" about ");
      await this.pick("Who was asked", asked);
      await this.pick("Inquiry card", letters.replaceAll(", ", ""));
      await this.pick("How many they hold", answer);
    }
    await this.save();
  }

  async reveal(line) {
    const [, name, cards] = line.match(/^reveal (\S+): (.*)$/);
    await this.press(`Reveal ${name}’s hand`);
    await this.pick(null, ...cards.split(", "));
    await this.save();
  }

  /** Opens a file, from the first screen or from a game. */
  async open(contents) {
    await this.page.getByRole("heading", { level: 1 }).waitFor();
    const before = await this.page.locator(".screen").elementHandle();
    if (await this.page.getByRole("button", { name: "Games" }).isVisible())
      await this.press("Games");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open file");
    const buffer = Buffer.from(contents);
    await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await this.page.waitForFunction((screen) => !screen.isConnected, before);
  }

  /** The newest game, as a file. */
  async download() {
    await this.press("Games");
    const download = this.page.waitForEvent("download");
    await this.sheet
      .getByRole("button", { name: /^Download/ })
      .first()
      .click();
    const text = readFileSync(await (await download).path(), "utf8");
    await this.press("Close");
    return text;
  }

  /** What a screen reader hears in one card's row, once the odds are up to date. */
  async row(card) {
    await this.page.locator(".grid[aria-busy=false]").waitFor();
    const name = this.page.getByRole("button", { name: card, exact: true });
    return this.page.getByRole("row").filter({ has: name }).getByRole("cell").allTextContents();
  }
}
