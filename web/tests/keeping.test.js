// Nothing typed is lost or replaced without a question or an undo.

import assert from "node:assert/strict";
import { inOutline } from "./harness/outline.js";
import { SMALL, cli, said, sample } from "./harness/games.js";

const play = inOutline();

const CARDS = "Cards of group 1";
const SUSPECTS = ["Scarlet", "Mustard", "White", "Green", "Peacock", "Plum"];
const NEW_GAME = ["Games", "New game"];
const cardsOf = (page, title) => JSON.parse(page.stored[`whodunit.deck.${title}`]).deck[0].cards;

async function typeDeck(page, title, cards) {
  await page.tap("Custom deck");
  await page.fill("Title of the deck", title);
  await page.fill(CARDS, cards);
}

async function startWatching(page) {
  await page.tap("Just watching", "Start the game");
}

play("a new deck overwrites none, with or without a title", async (page) => {
  await page.tap("Keep notes");
  for (const [title, cards] of [
    ["", "a, b, c"],
    ["", "d, e, f"],
    ["My deck", "g, h, i"],
    ["", "a,b,\nc"],
  ]) {
    await typeDeck(page, title, cards);
    await startWatching(page);
    await page.tap(...NEW_GAME);
  }
  assert.deepEqual(page.kept("deck"), ["My deck", "My deck 2", "My deck 3"]);
  assert.deepEqual(
    [cardsOf(page, "My deck 2"), cardsOf(page, "My deck 3")],
    ["d, e, f", "g, h, i"],
  );
});

play("a corrected deck outlasts an older game, and its correction can be undone", async (page) => {
  await page.tap("Keep notes");
  await typeDeck(page, "Manor", "Cook, Maid, Nurs");
  await startWatching(page);
  const older = page.game;
  await page.tap(...NEW_GAME);
  await page.fill(CARDS, "Cook, Maid, Nurse");
  await startWatching(page);
  await page.open(older);
  await page.tap(...NEW_GAME);
  await startWatching(page);
  assert.match(page.game, /Maid, Nurse\n/);

  await page.tap(...NEW_GAME);
  await page.fill(CARDS, "x, y, z");
  await startWatching(page);
  await page.tap("Undo");
  assert.equal(cardsOf(page, "Manor"), "Cook, Maid, Nurse");
});

play("a deck being typed outlasts another choice, and is kept from Practice", async (page) => {
  await page.tap("Keep notes");
  await typeDeck(page, "Manor", "a, b, c");
  await startWatching(page);
  await page.tap(...NEW_GAME);
  await typeDeck(page, "Ship", "Mate, Cook, Bosun");
  await page.tap("Manor");
  assert.equal(page.valueOf(CARDS), "a, b, c");
  await page.tap("Clue", "Cancel", "Games", "Practice", "Custom deck", "Deal");
  assert.equal(cardsOf(page, "Ship"), "Mate, Cook, Bosun");
});

play("a forgotten deck, a removed group and a cancelled form come back", async (page) => {
  await page.tap("Keep notes");
  await typeDeck(page, "Manor", "a, b, c");
  await page.tap("Remove group 1", "Undo");
  await startWatching(page);
  await page.tap(...NEW_GAME, "Forget this deck");
  assert.deepEqual(page.kept("deck"), []);
  await page.tap("Undo");
  assert.equal(cardsOf(page, "Manor"), "a, b, c");

  await page.fill("Name of seat 2", "Bea");
  await page.tap("Cancel", "Undo");
  assert.equal(page.valueOf("Name of seat 2"), "Bea");
});

play("typed text outlasts the form's × and a change of the game", async (page) => {
  const typed = `${SMALL}# a long thought\n`;
  await page.open(SMALL);
  await page.tap("Turns", "Edit as text", "Close");
  assert.doesNotMatch(page.text, /thrown away/);
  await page.tap("Edit as text");
  await page.fill("Notebook", typed);
  await page.tap("Close", "Undo");
  await page.back();
  await page.tap("Record my turn", "Plum", "Rope", "Hall", "Nobody", "Save", "Edit as text");
  assert.equal(page.valueOf("Notebook"), typed);
  assert.match(page.text, /The game has changed since/);
});

play("a backup restored twice adds nothing twice, and drops no deck", async (page) => {
  await page.tap("Keep notes");
  await typeDeck(page, "Manor", "a, b, c");
  await startWatching(page);
  await page.open(`${SMALL}Bob has Knife\n`);
  await page.tap("Games", "Back up all", "Close", "Turns", /^Turn 1/, "Delete this turn");
  const backup = page.file.replaceAll(/"cards":"a, b, c"/g, '"cards":"x, y, z"');

  await page.open(backup);
  assert.match(page.text, /Games restored: 1\. Already here: 1\..*so this one is “Manor 2”/);
  await page.tap(/^Record/, "White", "Pipe", "Lounge", "Nobody", "Save");
  await page.open(backup);
  assert.match(page.text, /Games restored: 0\. Already here: 2\. $/);
  assert.deepEqual(
    page.kept("deck").map((title) => cardsOf(page, title)),
    ["a, b, c", "x, y, z"],
  );
});

play("a table on one phone goes along in the backup, with its marks", async (page) => {
  await page.tap("Play with friends", "One, passed round");
  await page.fill("Name of seat 1", "Mina");
  await page.fill("Name of seat 2", "Omar");
  await page.tap("Deal", "Roll the dice", "Grid");
  const card = SUSPECTS.find((card) => page.row(card)[0] === "no");
  await page.tap("Mark a card", card, ["Omar", "Has it"], "Close", "Close");
  const before = page.text;
  await page.tap("The seats", "Start page", "Games", "Back up all", "Close");
  for (const key of Object.keys(page.stored)) delete page.stored[key];

  await page.open(page.file.slice(0, -9));
  assert.match(page.text, /It is a backup, but has been changed or cut short/);
  await page.open(page.file);
  assert.match(page.text, /Tables restored: 1/);
  await page.open(page.file);
  assert.equal(page.kept("party").length, 1);
  await page.tap("Back to Clue", "Grid");
  assert.equal(page.stored["whodunit.covered"], "for Mina");
  assert.ok(page.text.startsWith(before.trimEnd()));
  assert.equal(page.row(card)[1], "yes");
});

play("pencil marks outlast the game and its file, and giving up takes a yes", async (page) => {
  await page.tap("Play", "I mark my own, as on paper");
  await page.fill("Number of the deal", "7");
  await page.tap("Deal");
  const card = SUSPECTS.find((card) => !page.game.match(/^hand:.*/m)[0].includes(card));
  await page.tap("Grid", "Mark a card", card, ["Hidden", "Has it"], "Close", "Close");
  const [marks, text] = [["no", "", "", "", "yes"], page.game];
  await page.tap("Games", /^Download/, "Close");
  assert.equal(page.file, `${text}# pencil: on paper\n# pencil: hidden has ${card}\n`);
  await page.open(page.file);
  await page.tap("Grid");
  assert.deepEqual([page.row(card), page.game, page.kept("game").length], [marks, text, 2]);

  await page.tap("Mark a card", card, ["Bob", "Has it"], "Close", "Close", "Accuse");
  assert.deepEqual(page.cleared, [card]);
  await page.tap("Close", "Mark a card", card, ["Bob", "Not sure"], "Close", "Close", "Accuse");
  await page.tap("Give up", "Play on", "Give up");
  assert.equal(page.game, text);
  await page.tap("Give up", "Grid");
  assert.match(page.text, /You gave up/);
  assert.deepEqual(page.row(card), marks);
  await page.tap("Show my own marks");
  assert.ok(page.has("Explain a card"));

  await page.tap("Next game");
  assert.equal(page.valueOf("Number of the deal"), "");
});

play("Sleuth can hide two gems, and have its plain facts filled in", async (page) => {
  await page.tap("Play", "Sleuth", ["Cards hidden", "2"], "Easy", "Plain facts are filled in");
  await page.fill("Number of the deal", "7");
  await page.tap("Free play: ask anything, with no piles or dice", "Deal", "Grid");
  assert.match(page.game, /^hidden: 2$/m);
  const gems = ["solitaire", "pair", "cluster"].map((kind) => `yellow opal ${kind}`);
  const isOpen = (gem) => page.row(gem)[1] === "";
  assert.ok(gems.some(isOpen));
  await page.tap("Take my turn", "Bob", "yellow", "opal", "Ask");
  assert.ok(!gems.some(isOpen));
});

const STORED = JSON.parse(sample("stored-by-ebc9642.json"));

async function opensWhatWasStored(page) {
  for (const [key, value] of Object.entries(STORED)) {
    if (/^whodunit\.(game|deck)\./.test(key)) assert.equal(page.stored[key], value, key);
  }
  await page.tap("Games", /^Ann, Bob, Cy .*Clue, 2 turns/);
  assert.deepEqual(page.row("Knife"), ["no", "yes", "no", "no"]);
  await page.tap("Games", /Black Vienna, 1 turn/, "Ask");
  assert.match(page.text, /On offer: ACL/);
  await page.tap("Games", /Practice: Clue/, "Grid");
  assert.deepEqual(page.row("Library").at(-1), "yes");
  assert.ok(page.has(/^(Take my turn|End turn|Show .*)$/));
  await page.tap("Games", /Manor, 0 turns/, ...NEW_GAME);
  assert.deepEqual(
    [page.valueOf("Manor"), page.valueOf(CARDS)],
    [true, "Cook, Maid,\nNurse, Vicar"],
  );
}

play(
  "the games, marks, decks and edits that ebc9642 stored open",
  async (page) => {
    await opensWhatWasStored(page);
    await page.tap("Cancel", "Games", /Clue, 2 turns/, "Undo");
    assert.equal(page.turns.length, 1);
  },
  STORED,
);

play("a backup that ebc9642 wrote opens", async (page) => {
  await page.open(sample("backup-by-ebc9642.json"));
  await opensWhatWasStored(page);
});

const OLDER = JSON.parse(sample("stored-by-c550bc2.json"));

play(
  "the games that c550bc2 stored open",
  async (page) => {
    const games = Object.keys(OLDER).filter((key) => key.startsWith("whodunit.game."));
    assert.equal(games.length, 3);
    for (const text of games.map((key) => OLDER[key])) {
      const names = text.match(/^players: (.*)/m)[1].replace(/ \d+/g, "");
      await page.tap("Games", new RegExp(`^${names}`));
      for (const [card, chances] of Object.entries(cli("odds", text).odds)) {
        if (chances["face up"]) continue;
        const held = Object.values(chances).map((chance) => chance === 1);
        assert.deepEqual(
          page.row(card).map((cell) => cell === "yes"),
          held,
        );
      }
      await page.tap("Turns");
      const turns = said(text).filter((line) => / (suggests|asks|accuses|lacks) /.test(line));
      assert.deepEqual([page.texts("li").length, page.game], [turns.length, text]);
    }
  },
  OLDER,
);
