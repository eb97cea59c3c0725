// No form changes who did something, or what was answered, unless the player does.

import assert from "node:assert/strict";
import { inOutline } from "./harness/outline.js";
import { GAME, SLEUTH, SMALL, TURNS, said } from "./harness/games.js";

const play = inOutline();

const MEND = ["Turns", "Players and rules"];
const line = (page, key) => said(page.game).find((line) => line.startsWith(key));

play("an accusation is by the player whose turn the form showed", async (page) => {
  await page.open(GAME);
  await page.tap("Record my turn");
  await page.fill("Kind of turn", "accuses");
  await page.tap("Scarlet", "Revolver", "Ballroom", "Right", "Save");
  assert.equal(page.turns.at(-1), "Ann accuses Scarlet, Revolver, Ballroom: right");
});

play(
  "a secret accusation is entered, and its accuser's missed turns go to others",
  async (page) => {
    await page.open(`${SMALL}${TURNS[0]}\n`);
    await page.tap("Record Bob’s turn");
    await page.fill("Kind of turn", "accuses");
    await page.tap("Plum", "Wrong, cards unseen", "Save");
    assert.equal(page.turns.at(-1), "Bob accuses: wrong");
    await page.tap("Turns", /^Turn 2/);
    assert.ok(page.valueOf("Wrong, cards unseen"));

    await page.open(`${page.game}${TURNS[0]}\n${TURNS[0]}\n`);
    await page.tap("Turns", "Add a missed turn", "Put it after turn 3");
    assert.equal(page.valueOf("Whose turn"), "Cy");
  },
);

play("a moved turn takes its correction along, or else stays as it was typed", async (page) => {
  await page.open(`${GAME}bob suggests must, dagger, lou: cy shows\n`);
  await page.tap("Turns", /^Turn 4/, "Move this turn", "Put it first");
  assert.equal(page.turns[0], "bob suggests must, dagger, lou: cy shows");
  await page.tap(/^Turn 3/, "Revolver", "Move this turn", "Put it first");
  assert.equal(page.turns[0], TURNS[1].replace("Pipe", "Revolver"));
});

play("what I saw does not follow a turn to another question or asker", async (page) => {
  await page.open(`${SLEUTH}Ann asks Bob about red pearl: red pearl pair\n`);
  await page.tap("Turns", /^Turn 1/, "opal");
  assert.ok(page.has("Which cards?"));
  await page.tap("Close", /^Turn 1/);
  await page.fill("Whose turn", "Cy");
  await page.tap(["How many they hold", "2"], "Save");
  assert.deepEqual(page.turns, ["Cy asks Bob about red pearl: 2"]);

  await page.open(GAME);
  await page.tap("Turns", /^Turn 1/);
  await page.fill("Whose turn", "Cy");
  await page.tap("Save");
  assert.equal(page.turns[0], "Cy suggests Plum, Knife, Hall: Bob shows");
});

play("retyped names take their turns, their cards and my seat along", async (page) => {
  const header = "game: clue\ntitle: Friday\nplayers: Ann 5, Bob 5, Cy 4, Dee 4\nme: Ann\n";
  await page.open(`${header}hand: Green, Plum, Rope, Hall, Study\nAnn has Plum\nCy has Pipe\n`);
  await page.tap(...MEND);
  for (const [seat, name] of [
    [1, "cy"],
    [1, "Cy"],
    [3, "Ann"],
    [4, "Bob"],
    [4, "Bobbie"],
  ]) {
    await page.fill(`Name of seat ${seat}`, name);
  }
  await page.tap("Save");
  assert.deepEqual(
    ["title", "players", "me"].map((key) => line(page, key)),
    ["title: Friday", "players: Cy 4, Bob 5, Ann 5, Bobbie 4", "me: Ann"],
  );
  assert.deepEqual(page.turns, ["Ann has Plum", "Cy has Pipe"]);
});

play("hands that I do not know leave nothing over, and one die is a house rule", async (page) => {
  await page.tap("Keep notes");
  await page.tap("Fewer cards for seat 1", "I don’t know who got the extra cards", "One die");
  await page.tap("Green", "Plum", "Rope", "Hall", "Start the game");
  assert.deepEqual(said(page.game).toSorted(), [
    "dice: 1",
    "game: clue",
    "hand: Green, Plum, Rope, Hall",
    "me: Player 1",
    "players: Player 1 4, Player 2 ?, Player 3 ?, Player 4 ?",
  ]);
});

play("fewer seats never make me someone else", async (page) => {
  await page.tap("Keep notes");
  await page.tap(["I am", "Player 4"], ["Players", "3"]);
  assert.ok(page.has("Who are you?"));
  await page.tap(["Players", "4"]);
  assert.ok(page.valueOf("Player 4", "I am"));
});

play("a new game takes after the real table as it now is", async (page) => {
  await page.open(SMALL);
  await page.tap("Games", "New game");
  await page.back();
  await page.tap(...MEND);
  await page.fill("Name of seat 2", "Bea");
  await page.tap("Save", "Games", "New game");
  assert.equal(page.valueOf("Name of seat 2"), "Bea");

  await page.tap("Cancel", "Games", "Practice", "Deal", "Games", "New game");
  assert.equal(page.valueOf("Name of seat 2"), "Bea");
});

play("a doubtful line stops the answers, and is mended in one tap", async (page) => {
  const text = `${SMALL}Ann suggests Plum, Knife, Lounge: Cy passes, Bob shows\n`;
  await page.open(text);
  assert.equal(page.game, text);
  assert.match(page.text, /What was meant\? .*Cy cannot have answered before Bob/);
  assert.doesNotMatch(page.text, /Likeliest|Who holds each card/);
  await page.tap("Ask");
  assert.match(page.text, /Mend the slip first/);
  await page.tap(/right/, "Grid");
  assert.equal(line(page, "answers"), "answers: right");
  assert.equal(page.row("Lounge")[2], "no");
});

play("advice follows me from room to room, and offers only what I may do", async (page) => {
  await page.open(SMALL);
  await page.tap("Ask");
  await page.fill("I am in", "Lounge");
  assert.match(page.text, /Suggest \w+, \w+, Lounge/);
  await page.tap("Record my turn", "White", "Pipe", "Library", "Missed it", "Save");
  assert.deepEqual(
    ["I am in", "And I"].map((it) => page.valueOf(it)),
    ["Library", "Have yet to roll"],
  );
  assert.doesNotMatch(page.text, /Suggest \w+, \w+, Library/);
  await page.fill("And I", "Rolled 2");
  assert.equal(page.has(/Take this advice|Suggest \w+, /), false);
});

play("advice never tells me to accuse when I am out", async (page) => {
  await page.open(`${SMALL}hidden has White, Pipe, Lounge\n`);
  await page.tap("Ask");
  assert.match(page.text, /Accuse/);
  await page.open(`${page.game}Ann accuses Mustard, Pipe, Lounge: wrong\n`);
  await page.tap("Ask");
  assert.doesNotMatch(page.text, /Accuse|Take this advice/);
});

play("two-player Clue is ready, with its peek at a face-down card", async (page) => {
  await page.tap("Keep notes");
  await page.pick("Players", "2");
  await page.pick("Your cards", "Green", "Plum", "Rope", "Pipe", "Hall", "Kitchen", "Study");
  await page.tap("Start the game", /^Record .* turn$/);
  await page.pick(null, "White", "Knife", "Lounge", "Nobody");
  await page.tap("Save", "Note it");
  await page.pick("weapons", "Knife");
  await page.tap("Save");
  assert.match(page.game, /Player 1 7, Player 2 7\nface down: 4\n/);
  assert.deepEqual(page.row("Knife"), ["no", "no", "yes", "no"]);
});

play("set-up offers boxes and house rules, and keeps my hand and sizes", async (page) => {
  await page.tap("Keep notes");
  await page.fill("Box", "Cluedo (Deutsch)");
  await page.pick(null, "The first holder to the right", "Any two cards");
  await page.pick("Your cards", "Dolch", "Seil", "Küche", "Salon");
  await page.tap("Fewer cards for seat 1", "More cards for seat 4");
  await page.pick("Players", "5", "4");
  assert.deepEqual(page.texts("output"), ["4", "5", "4", "5"]);
  await page.tap("I don’t know who got the extra cards", "Start the game", /^Record .* turn$/);
  await page.pick(null, "Pistole", "Bibliothek", "Player 3");
  await page.tap("Not sure");
  assert.deepEqual(said(page.game), [
    "game: cluedo-de",
    "answers: right",
    "suggestions: any 2",
    "players: Player 1 4, Player 2 ?, Player 3 ?, Player 4 ?",
    "me: Player 1",
    "hand: Dolch, Seil, Küche, Salon",
    "Player 1 suggests Pistole, Bibliothek: Player 3 shows",
  ]);
  const [, left, , right] = page.row("Pistole");
  assert.deepEqual([left === "no", right], [false, "no"]);
});

play("records a missed reply, an accusation, shown cards and hindsight", async (page) => {
  await page.open(`${SMALL}Bob suggests White, Pipe, Lounge: Cy shows\n`);
  await page.tap(/^Record .* turn$/);
  await page.pick(null, "Mustard", "Knife", "Library", "Missed it");
  await page.tap("Save");
  assert.equal(page.turns.at(-1), "Cy suggests Mustard, Knife, Library");

  await page.tap(/^Record .* turn$/);
  await page.fill("Kind of turn", "accuses");
  await page.fill("Whose turn", "Cy");
  await page.pick(null, "Mustard", "Knife", "Library", "Wrong");
  await page.tap("Save", /^Record .* turn$/);
  await page.fill("Whose turn", "Cy");
  await page.fill("Kind of turn", "shows everyone");
  await page.pick(null, "Peacock");
  await page.tap("Save");
  assert.equal(page.turns.at(-1), "Cy shows everyone Peacock");

  await page.tap("Turns", /^Turn 1/);
  await page.pick("After the game", "Pipe");
  await page.tap("Save");
  assert.match(page.game, /Lounge: Cy secretly shows Pipe\n/);
  await page.tap("Grid");
  assert.notEqual(page.row("Pipe")[2], "yes");
});

play("reveals start from what is proven, and two hands can be swapped", async (page) => {
  const cards = "Scarlet, Mustard, Candlestick, Knife, Ballroom, Library";
  await page.open(`${SMALL}hidden has White, Pipe, Lounge\nreveal Bob: ${cards}\n`);
  await page.tap("Review", "Reveal Cy", "Save", "Change Bob", "Swap", "Cy", "Save");
  assert.deepEqual(said(page.game).slice(-2), [
    "reveal Bob: Peacock, Revolver, Wrench, Billiard Room, Conservatory, Dining Room",
    `reveal Cy: ${cards}`,
  ]);
});

play("passes follow a mended order of seats, and turns a new name", async (page) => {
  await page.open(`${SMALL}Ann suggests Plum, Knife, Lounge: Bob passes, Cy shows Knife\n`);
  assert.equal(page.row("Lounge")[1], "no");
  await page.tap("Turns", "Players and rules", "Move Bob one seat on");
  await page.fill("Name of seat 2", "Cyrus");
  await page.tap("Save");
  assert.deepEqual(said(page.game).slice(1), [
    "players: Ann 6, Cyrus 6, Bob 6",
    ...said(SMALL).slice(2),
    "Ann suggests Plum, Knife, Lounge: Cyrus shows Knife",
  ]);
  await page.tap("Grid");
  assert.equal(page.row("Lounge")[2], "maybe");
});

play("a search is corrected and deleted as a whole", async (page) => {
  await page.open(`${SLEUTH}Ann asks Bob about red pearl: 1\nBob has red pearl pair\n`);
  await page.tap("Turns", /^Turn 1/);
  await page.pick("Who was asked", "Cy");
  await page.tap("Save");
  assert.deepEqual(page.turns, ["Ann asks Cy about red pearl: red pearl pair"]);
  await page.tap("Undo", /^Turn 1 ?Ann asks Bob/, "Delete this turn");
  assert.deepEqual(page.turns, []);

  await page.tap(/^Record .* turn$/);
  await page.pick("Who was asked", "Dee");
  await page.pick("Traits asked about", "red", "opal");
  await page.pick("Or the cards you saw", "red opal pair");
  await page.tap("Save");
  assert.deepEqual(page.turns, ["Ann asks Dee about red opal: red opal pair"]);
});

play("a forgotten turn is put in by tapping, and a turn is moved", async (page) => {
  await page.open(`${SMALL}${TURNS[0]}\n${TURNS[2]}\n`);
  await page.tap("Turns", "Add a missed turn", "Put it after turn 1");
  assert.equal(page.valueOf("Whose turn"), "Bob");
  await page.tap("White", "Pipe", "Lounge", "Cy", "Save");
  assert.deepEqual(page.turns, TURNS);
  await page.tap(/^Turn 3/, "Move this turn", "Put it first");
  assert.deepEqual(page.turns, [TURNS[2], TURNS[0], TURNS[1]]);
});

for (const game of ["Black Vienna", "Sleuth"]) {
  play(`the hints play ${game} to its end, and what the others did stays in view`, async (page) => {
    await page.tap("Play", game, ["Players", "3"]);
    await page.fill("Number of the deal", "7");
    await page.tap("Deal", "Hint");
    for (let moves = 0; !page.has("Next game"); moves += 1) {
      assert.ok(moves < 100, "the game does not end");
      if (moves === 2) assert.match(page.text, /You asked .* (Bob|Cy) asked .* Your turn/);
      await page.tap("Take this advice");
      if (page.view.hasSheet) await page.tap(/^(Ask|Accuse)$/);
    }
    assert.match(page.text, /Who could have known.*What to learn from it/);
  });
}
