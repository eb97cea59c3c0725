// Games to play.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { whodunit } from "./deliveries.js";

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
