// The three contest problems, as a student meets them.

import assert from "node:assert/strict";

import { audit } from "./harness/audit.js";
import { hosted, whodunit } from "./harness/deliveries.js";
import { inDeliveries } from "./harness/suite.js";

const link = (player) => player.run(() => location.hash);

inDeliveries(
  (play) => {
    play("ducks have lanes, and a wrong program is told its mistake", async (player) => {
      await audit(player, "first screen");
      for (const name of ["Solve", "Ducks"]) await player.tap(name);
      await player.sees("A microphone");
      assert.doesNotMatch(await player.text(), /counters|interchangeable/);
      await player.tap("Hint 2");
      await player.sees("interchangeable");
      await audit(player, "statement");

      await player.tap("Explore");
      await player.fill("The letters heard", "quaquckcak");
      await player.sees("letter 8 is 'c'");
      await player.reload();
      await player.sees("letter 8 is 'c'");
      assert.equal(await link(player), "#ducks/explore");
      await audit(player, "lanes");

      await player.tap("Check my program");
      for (const [at, output] of ["2", "2", "-1", "-1", "-1", "-1", "-1"].entries()) {
        await player.fill(`Your output for input ${at + 1}`, output);
      }
      await player.sees("it counts calls");
      await audit(player, "check");
    });

    play("a link opens a game of Black Vienna, to be stepped through", async (player) => {
      await player.goto(`${player.url}#vienna/explore`);
      await player.sees("Player 3 considers 286 gangs");
      await player.fill("Games in the contest’s format", "2 ABCDE FGHIJ KLMNO PQR 2 PQR 0 3 PQR 0");
      await player.sees("gang PQR");
      for (const turn of [1, 2]) {
        await player.tap("One turn on");
        await player.sees(`After turn ${turn}`);
      }
      await player.sees("so P, Q and R are hidden");
      await audit(player, "argument");
      await player.tap("Make up a game");
      await player.sees("At the start");
      await player.tap("Undo");
      await player.sees("gang PQR");
    });

    play("a protocol built by hand is kept, and earns full marks", async (player) => {
      await player.goto(`${player.url}#broadcast/build`);
      await player.sees("still in doubt");
      const ahead = (person, seats) => String(((person + seats - 1) % 4) + 1);
      for (const person of [1, 2, 3, 4]) {
        await player.fill(`What person ${person} writes after T`, "T");
        await player.fill(`Whom person ${person} reads after F`, ahead(person, 1));
      }
      await player.reload();
      await player.pick("Moves in turn", "2");
      for (const person of [1, 2, 3, 4]) {
        await player.fill(`What person ${person} writes after TT`, "T");
        await player.fill(`Whom person ${person} reads after FF`, ahead(person, 2));
      }
      await player.sees("Score: 16");
      await audit(player, "board");
      const { text } = await player.fileFrom("Download the table");
      assert.match(whodunit(["broadcast", "check", "4"], text), /Score: 16/);

      await player.tap("Explore");
      await player.fill("A table in the judge’s format", text.replace("T 1", "F 1"));
      await player.sees("Inconsistent: in turn 2 person 4");
      await player.tap("Show it anyway");
      await player.tap("One turn on");
      await player.sees("known to 2 of 12");
      await audit(player, "ring");
    });
  },
  [hosted],
);
