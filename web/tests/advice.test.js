// Proofs and advice, which must agree with the command line.

import assert from "node:assert/strict";

import { SMALL, cli, said } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

const GAME = `${SMALL}Ann suggests Plum, Knife, Lounge: Cy shows Knife
Bob suggests Mustard, Rope, Hall: Ann shows Rope
Cy suggests Peacock, Pipe, Library: Bob shows
`;

inDeliveries((play) => {
  play("every mark has its argument, in a player's words", async (player) => {
    await player.open(GAME);
    assert.deepEqual((await player.row("Lounge")).slice(0, 2), ["no", "no"]);
    await player.tapCell("Lounge", 1);
    await player.sees(/Bob does not have Lounge\..*turn 1/);
    await player.pick("About", "Anyone");
    await player.sees(/Lounge is not settled.*This deal fits/i);
    await player.tap("Close");
    await player.tap("Rope");
    await player.sees("You hold Rope.");
    assert.doesNotMatch(await player.text(), /header|line \d/i);
  });

  play("advises on the room, the roll, the rivals and the card to show", async (player) => {
    await player.open(GAME);
    await player.settled();
    assert.ok(await player.has("td.seen"));
    await player.tap("Ask");
    await player.fill("I am in", "Lounge");
    await player.sees(/Suggest \w+, \w+, Lounge/);
    await player.fill("And I", "Rolled 4");
    const advice = cli("advise", GAME, "--at", "Lounge", "--roll", "4");
    await player.sees(`${advice.text} ${advice.reason}`);
    await player.sees("Bob has seen your Rope.");
    await player.tap("Take this advice");
    await player.pick("Who showed a card", "Nobody");
    await player.save();
    const line = `Ann suggests ${advice.cards.join(", ")}: nobody shows`;
    assert.equal(said(await player.stored()).at(-1), line);

    await player.tap("Undo");
    await player.openTurn();
    await player.fill("Whose turn", "Bob");
    await player.pick(null, "Plum", "Rope", "Library");
    await player.sees("Show Rope. Bob has seen it already.");
    await player.pick(null, "Wrench", "Kitchen");
    await player.sees(/Show (Plum|Kitchen)/);
    const isWhole = () => {
      const hint = document.querySelector(".foot-hint");
      return hint.firstChild.offsetHeight <= hint.clientHeight;
    };
    assert.ok(await player.run(isWhole));
  });

  play("tells move the odds, are labelled, and change no proof", async (player) => {
    await player.open(GAME);
    const plain = await player.row("Mustard");
    await player.tap(/^Read tells/);
    await player.sees("By a model");
    const weighed = Object.values(cli("odds", GAME, "--tells").odds.Mustard);
    const cells = weighed.map((chance) => (chance ? `${Math.round(100 * chance)}` : "no"));
    assert.deepEqual(await player.row("Mustard"), cells);
    assert.notDeepEqual(cells, plain);
  });
});
