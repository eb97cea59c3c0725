// The static page, briefly. Every browser runs these.

import assert from "node:assert/strict";

import { hosted } from "./harness/deliveries.js";
import { SMALL, TURNS, cli, fixture } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

inDeliveries(
  (play) => {
    play("keeps notes through a reload, reviews a game, and deals one", async (player) => {
      await player.open(SMALL);
      await player.record(TURNS[0]);
      await player.reload();
      await player.sees(/Likeliest of 96/i);
      assert.deepEqual(await player.row("Knife"), ["no", "yes", "no", "no"]);

      const { text } = fixture("black-vienna");
      await player.open(text);
      await player.tap("Review");
      await player.sees(new RegExp(`could have known.*${cli("review", text).solution.join(" ")}`));

      for (const name of ["Games", "Practice"]) await player.tap(name);
      await player.fill("Number of the deal", "7");
      for (const name of ["Deal", "Hint", "Take this advice"]) await player.tap(name);
      await player.until("the form", () => player.has("#sheet[open] :checked"));
      await player.tap("Ask");
      await player.sees(/You asked \w+ about .* Accuse now/);

      // Here the browser, and not the engine, knows Unicode's normal forms.
      const [zoe, minji] = ["Zoë", "민지"].map((name) => name.normalize("NFD"));
      await player.open(
        `game: clue\nplayers: ${zoe}, 민지, Cy\n${minji} has Ｒｏｐｅ\nzoe has Plum\n`,
      );
      assert.deepEqual((await player.texts("thead th")).slice(1, 3), ["Zoë", "민지"]);
      assert.deepEqual(
        [(await player.row("Plum"))[0], (await player.row("Rope"))[1]],
        ["yes", "yes"],
      );
    });
  },
  [hosted],
);
