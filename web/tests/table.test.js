// Real tables: other boxes, cards on offer, and decks of one's own.

import assert from "node:assert/strict";

import { LAPTOP } from "./harness/browsers.js";
import { SMALL, fixture, said } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

const VIENNA = fixture("black-vienna");

const lastLine = async (player) => said(await player.stored()).at(-1);

inDeliveries((play) => {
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
