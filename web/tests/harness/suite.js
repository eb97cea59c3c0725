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

export const TURNS = [
  "Ann suggests Plum, Knife, Hall: Bob shows Knife",
  "Bob suggests White, Pipe, Lounge: Cy shows",
  "Cy suggests Mustard, Wrench, Library: Bob shows",
];
export const GAME = `${SMALL}${TURNS.join("\n")}\n`;

export const SLEUTH = `game: sleuth
players: Ann 7, Bob 7, Cy 7, Dee 7, Eve 7
me: Ann
hand: blue opal solitaire, blue opal pair, blue opal cluster, green opal solitaire, green opal pair, green opal cluster, yellow opal pair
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

let browser;

/** A new visitor, with empty storage. All tests of one process share a browser. */
export async function arrive(site, screen) {
  return Player.arrive(await (browser ??= launch()), site.url, screen);
}

after(async () => (await browser)?.close());

/**
 * Calls `define(play)` for each delivery, or only for the one that `DELIVERY` names.
 * `play(name, script, screen)` is one test.
 */
export function inDeliveries(define, deliveries = [served]) {
  const only = { served, hosted }[process.env.DELIVERY];
  for (const deliver of only ? [only] : deliveries) {
    describe(deliver.name, () => {
      let site;
      before(async () => (site = await deliver()));
      after(() => site.stop());
      define((name, script, screen) =>
        test(name, async () => {
          const player = await arrive(site, screen);
          await script(player).finally(() => player.leave());
        }));
    });
  }
}
