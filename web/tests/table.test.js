// Real tables: house rules, other boxes, decks of one's own, and what set-up keeps.

import assert from "node:assert/strict";

import { LAPTOP } from "./harness/browsers.js";
import { SMALL, fixture, inDeliveries, said } from "./harness/suite.js";

const VIENNA = fixture("black-vienna");

const lastLine = async (player) => said(await player.stored()).at(-1);

inDeliveries((play) => {
  play("two-player Clue is ready, with its peek at a face-down card", async (player) => {
    await player.tap("Keep notes");
    await player.pick("Players", "2");
    await player.pick("Your cards", "Green", "Plum", "Rope", "Pipe", "Hall", "Kitchen", "Study");
    await player.tap("Start the game");
    await player.openTurn();
    await player.pick(null, "White", "Knife", "Lounge", "Nobody");
    await player.save();
    await player.tap("Note it");
    await player.pick("weapons", "Knife");
    await player.save();
    assert.match(await player.stored(), /Player 1 7, Player 2 7\nface down: 4\n/);
    assert.deepEqual(await player.row("Knife"), ["no", "no", "yes", "no"]);
  });

  play("set-up offers boxes and house rules, and keeps my hand and sizes", async (player) => {
    await player.tap("Keep notes");
    await player.fill("Box", "Cluedo (Deutsch)");
    await player.tap(/^House rules/);
    await player.pick(null, "The first holder to the right", "Any two cards");
    await player.pick("Your cards", "Dolch", "Seil", "Küche", "Salon");
    for (const step of ["Fewer cards for seat 1", "More cards for seat 4"]) await player.tap(step);
    await player.pick("Players", "5", "4");
    await player.gets(() => player.texts("output"), ["4", "5", "4", "5"]);
    await player.tap("I don’t know who got the extra cards");
    await player.tap("Start the game");
    await player.openTurn();
    await player.pick(null, "Pistole", "Bibliothek", "Player 3");
    await player.tap("Not sure");
    await player.sheetClosed();
    assert.deepEqual(said(await player.stored()), [
      "game: cluedo-de",
      "answers: right",
      "suggestions: any 2",
      "players: Player 1 4, Player 2 ?, Player 3 ?, Player 4 ?",
      "me: Player 1",
      "hand: Dolch, Seil, Küche, Salon",
      "Player 1 suggests Pistole, Bibliothek: Player 3 shows",
    ]);
    const [, left, , right] = await player.row("Pistole");
    assert.deepEqual([left === "no", right], [false, "no"]);
  });

  play("Master Detective's form needs no scroll, and several players show", async (player) => {
    await player.tap("Keep notes");
    await player.pick("Game", "Master Detective");
    await player.sees("Horseshoe");
    for (const seat of [1, 2, 3]) await player.tap(`Fewer cards for seat ${seat}`);
    await player.pick("Your cards", "Plum", "Rose", "Rope", "Pipe", "Gazebo", "Studio");
    await player.pick("Face up", "Peach", "Poison", "Library");
    await player.tap("Start the game");
    await player.openTurn();
    const { moves } = player;
    await player.pick(null, "Gray", "Knife", "Trophy Room", "Player 4", "Player 2");
    for (const answer of ["Not sure", "Not sure"]) await player.answer(answer);
    await player.save();
    assert.equal(player.moves, moves);
    assert.deepEqual(await player.row("Peach"), ["face up"]);
    assert.equal(
      await lastLine(player),
      "Player 1 suggests Gray, Knife, Trophy Room: Player 2 shows, Player 3 passes, Player 4 shows",
    );

    await player.openTurn();
    await player.pick(null, "Plum", "Poison", "Library", "Player 1");
    await player.tap("Save and next");
    await player.sees("Turn 3");
    const { taps } = player;
    await player.pick(null, "Gray", "Knife", "Studio", "Player 1", "Player 2");
    await player.tap("Save and next");
    await player.sees("Turn 4");
    assert.deepEqual([player.taps - taps, player.moves], [6, moves]);
    assert.equal(
      await lastLine(player),
      "Player 3 suggests Gray, Knife, Studio: Player 4 passes, Player 1 shows Studio, Player 2 shows",
    );

    await player.pick(null, "Plum", "Poison", "Library", "Player 2");
    await player.tap("Save and next");
    await player.sheetClosed();
    await player.sees("There is a slip");
  });

  play("records a missed reply, an accusation, shown cards and hindsight", async (player) => {
    await player.open(`${SMALL}Bob suggests White, Pipe, Lounge: Cy shows\n`);
    await player.openTurn();
    await player.pick(null, "Mustard", "Knife", "Library", "Missed it");
    await player.save();
    assert.equal(await lastLine(player), "Cy suggests Mustard, Knife, Library");

    await player.openTurn();
    await player.fill("Kind of turn", "accuses");
    await player.fill("Whose turn", "Cy");
    await player.pick(null, "Mustard", "Knife", "Library", "Wrong");
    await player.save();

    await player.openTurn();
    await player.fill("Whose turn", "Cy");
    await player.fill("Kind of turn", "shows everyone");
    await player.pick(null, "Peacock");
    await player.save();
    assert.equal(await lastLine(player), "Cy shows everyone Peacock");

    await player.tap("Turns");
    await player.tap(/^Turn 1/);
    await player.pick("After the game", "Pipe");
    await player.save();
    assert.match(await player.stored(), /Lounge: Cy secretly shows Pipe\n/);
    await player.tap("Grid");
    assert.notEqual((await player.row("Pipe"))[2], "yes");
  });

  play("an offer takes any three letters, and outlasts a restart", async (player) => {
    await player.open(VIENNA.header + VIENNA.turns.slice(0, 3).join("\n"));
    for (const name of ["Ask", /^On offer/, "ACL", "A card that is not listed"])
      await player.tap(name);
    await player.pick("letters", "X", "Y", "Z");
    await player.tap("Add to the offer");
    await player.tab.goto("about:blank");
    await player.goto(player.url);
    await player.tap("Ask");
    await player.sees("On offer: ACL, XYZ");
    await player.settled();
    const asked = await player.texts(".questions b");
    assert.ok(asked.length > 0 && asked.every((text) => /(A, C, L|X, Y, Z)$/.test(text)), asked);
  });

  play("reveals start from what is proven, and two hands can be swapped", async (player) => {
    const cards = "Scarlet, Mustard, Candlestick, Knife, Ballroom, Library";
    await player.open(`${SMALL}hidden has White, Pipe, Lounge\nreveal Bob: ${cards}\n`);
    await player.tap("Review");
    await player.tap("Reveal Cy");
    await player.save();
    for (const name of ["Change Bob", "Swap", "Cy"]) await player.tap(name);
    await player.save();
    assert.deepEqual(said(await player.stored()).slice(-2), [
      "reveal Bob: Peacock, Revolver, Wrench, Billiard Room, Conservatory, Dining Room",
      `reveal Cy: ${cards}`,
    ]);
  });

  play(
    "a typed deck is kept under its title, and names stay text",
    async (player) => {
      const [name, card] = ["<img src=x onerror=alert(1)>", "<script>alert(2)</script>"];
      await player.tap("Keep notes");
      await player.pick("Game", "Custom deck");
      await player.fill("Title of the deck", "Manor");
      await player.fill("Name of group 2", "Suspects");
      await player.sees(/two groups are called/i);
      await player.fill("Name of group 2", "motives");
      await player.fill("Cards of group 1", `${card}, Cook, Maid, Nurse`);
      await player.fill("Name of seat 2", name);
      await player.pick("Your cards", card, "Envy");
      await player.tap("Start the game");
      await player.sees("whodunit Manor");
      await player.tap(card);
      await player.sees(`You hold ${card}.`);
      assert.equal(await player.has("#app :is(img, script)"), false);
      await player.tap("Close");

      await player.open(SMALL);
      for (const name of ["Games", "New game", "Manor"]) await player.tap(name);
      await player.gets(() => player.valueOf("Cards of group 1"), `${card}, Cook, Maid, Nurse`);
    },
    LAPTOP,
  );
});
