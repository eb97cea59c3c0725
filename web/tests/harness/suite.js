// Games to play, and the frame that runs a file's tests in each delivery.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import { launch } from "./browsers.js";
import { hosted, served, whodunit } from "./deliveries.js";
import { Player } from "./player.js";

export const SMALL = `game: clue
players: Ann 6, Bob 6, Cy 6
me: Ann
hand: Green, Plum, Rope, Hall, Kitchen, Study
`;

/** The lines that say something. */
export const said = (text) => text.split(/\r?\n/).filter((line) => line && !line.startsWith("#"));

export const cli = (command, notebook, ...flags) =>
  JSON.parse(whodunit(["cards", command, "--json", ...flags], notebook));

export function sample(name) {
  return readFileSync(join(import.meta.dirname, "../games", name), "utf8");
}

/** A whole game, with its reveals. */
export function fixture(name) {
  const text = sample(`${name}.txt`);
  const lines = said(text);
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

/** For what may differ between the two. All else is played once. */
export const BOTH = [served, hosted];

/** Calls `define(play)` for each delivery. `play(name, script, screen)` is one test. */
export function inDeliveries(define, deliveries = [served]) {
  const only = process.env.DELIVERY;
  const chosen = deliveries.filter(({ name }) => !only || name === only);
  // With no test to wait for, `after` would run before the browser is up, and leave it open.
  if (chosen.length === 0) return;
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  for (const deliver of chosen) {
    describe(deliver.name, () => {
      let site;
      before(async () => (site = await deliver()));
      after(() => site.stop());
      define((name, script, screen) =>
        test(name, async () => {
          const player = await Player.arrive(browser, site.url, screen);
          await script(player).finally(() => player.leave());
        }));
    });
  }
}
