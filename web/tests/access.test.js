// The page for every hand and eye: narrow screens, both themes, keyboards and screen readers.

import assert from "node:assert/strict";

import { audit } from "./harness/audit.js";
import { LAPTOP, PHONE } from "./harness/browsers.js";
import { served } from "./harness/deliveries.js";
import { fixture } from "./harness/games.js";
import { cases, inDeliveries } from "./harness/suite.js";

const CLUE = fixture("clue");
const CROWD = `game: master-detective
players: Mary 3, Mark 3, Marta 3, Dee 3, Eve 3, Flo 3, Gus 3, Hal 2, Ian 2, Jo 2`;

inDeliveries(
  (play) => {
    for (const [theme, screen] of cases({ light: PHONE, dark: LAPTOP })) {
      const tour = async (player) => {
        await player.tab.page.emulateMediaFeatures([
          { name: "prefers-color-scheme", value: theme },
        ]);
        await player.tap("Keep notes");
        await player.sees("Your cards");
        await audit(player, "set-up");
        await player.open(CLUE.header + CLUE.turns.slice(0, 9).join("\n"));
        await player.sees("Ann has Peacock");
        await audit(player, "grid");
        await player.tap("Turns");
        await audit(player, "turns");
        for (const sheet of [/^Record/, "Add a missed turn", "Players and rules", "Games"]) {
          await player.tap(sheet);
          await audit(player, sheet);
          await player.tap("Close");
        }
        await player.tap("Ask");
        await audit(player, "advice");
        await player.open(CLUE.text);
        for (const name of ["Explain a card", "Knife"]) await player.tap(name);
        await audit(player, "proof");
        for (const name of ["Close", "Close", "Review"]) await player.tap(name);
        await audit(player, "review");
        await player.open(`${CLUE.header}hidden has ${CLUE.hand[0]}`);
        await audit(player, "slip");
      };
      play(`six players pass an audit, ${theme} and ${screen.width} wide`, tour, screen);
    }

    play("ten players fit a dark phone, under their own names", async (player) => {
      await player.tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
      await player.open(CROWD);
      await audit(player, "grid");
      assert.deepEqual((await player.texts("thead th")).slice(1, 4), ["Mary", "Mark", "Marta"]);
      await player.openTurn();
      await audit(player, "form");
      const overflow = () => {
        const { scrollHeight, clientHeight } = document.querySelector(".sheet-body");
        return scrollHeight - clientHeight;
      };
      assert.equal(await player.run(overflow), 0);
    });

    play(
      "a turn can be recorded by keyboard alone",
      async (player) => {
        await player.open("game: clue\nplayers: Ann, Bob, Cy\n");
        await player.run(({ find }) => find("Record Ann’s turn").focus());
        const head = "Enter Tab Tab Tab Tab Tab";
        const keys = `${head} Tab Space Tab ArrowRight Tab Space Tab ArrowRight Tab Enter`;
        for (const key of keys.split(" ")) await player.tab.page.keyboard.press(key);
        await player.sees("Ann suggests Scarlet, Knife, Ballroom: Cy shows");
        assert.deepEqual(await player.texts(":focus"), ["Record Bob’s turn"]);
      },
      LAPTOP,
    );
  },
  [served],
);
