// No tap, reload or second tab may silently damage a game.

import assert from "node:assert/strict";

import { GAME, SMALL, TURNS, said } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

const turnsOf = async (player) => said(await player.stored()).slice(4);
const hasTurns = (player, turns) => player.gets(() => turnsOf(player), turns);

inDeliveries((play) => {
  play("undo takes back a correction, after a reload or a cancelled new game", async (player) => {
    const corrected = TURNS.with(1, TURNS[1].replace("Pipe", "Revolver"));
    await player.open(GAME);
    await player.tap("Turns");
    await player.tap(/^Turn 2/);
    await player.pick("weapons", "Revolver");
    await player.save();
    await player.reload();
    await player.tap("Undo");
    await hasTurns(player, TURNS);
    await player.reload();
    await player.tap("Redo");
    await hasTurns(player, corrected);

    for (const button of ["Games", "New game", "Cancel", "Undo"]) await player.tap(button);
    await hasTurns(player, TURNS);
    assert.ok(await player.has("[aria-label=Undo]:disabled"));
  });

  play("a double tap is one action", async (player) => {
    await player.tap("Keep notes");
    await player.pick("Your cards", "Green", "Plum", "Rope", "Hall", "Study");
    await player.doubleTap("Start the game");
    await player.sees("Record my turn");
    assert.equal(await player.has("dialog[open]"), false);
    await player.open(GAME);
    await player.record("Ann suggests Green, Rope, Ballroom: nobody shows");
    const before = await player.stored();

    await player.doubleTap("Hide the screen");
    await player.sees("Tap to return");
    await player.doubleTap(/Tap to return/);
    assert.equal(await player.has("dialog[open]"), false);
    await player.tap("Turns");
    await player.doubleTap(/^Turn 2/);
    assert.deepEqual(await player.texts(".chip:has(:checked)"), [
      "White",
      "Pipe",
      "Lounge",
      "Cy",
      "Not sure",
    ]);
    await player.doubleTap("Delete this turn");
    await hasTurns(player, said(before).slice(4).toSpliced(1, 1));
    await player.doubleTap("Undo");
    await player.gets(() => player.stored(), before);

    await player.tap("Ask");
    await player.fill("I am in", "Lounge");
    await player.settled();
    const [best] = await player.texts(".questions b");
    await player.doubleTap(new RegExp(`^${best}.*bits`));
    const picked = (await player.texts(".chip:has(:checked) > span:first-of-type")).join(", ");
    assert.equal(`Suggest ${picked}`, best);
    await player.tap("Close");

    await player.tap("Games");
    await player.doubleTap(/^Delete Player 1/);
    await player.doubleTap("Delete for good");
    assert.equal((await player.texts(".games li")).length, 1);
    assert.equal(await player.stored(), before);
  });

  play("the cover stays down for Escape and in a new tab, and keeps a form", async (player) => {
    await player.open(SMALL);
    await player.openTurn();
    await player.pick("weapons", "Pipe");
    await player.tap("Hide the screen");
    // A browser lets a page refuse only the first of these.
    for (let times = 0; times < 2; times += 1) await player.tab.page?.keyboard.press("Escape");
    await player.sees("Tap to return");
    const other = await player.sibling();
    await other.sees("Tap to return");
    assert.doesNotMatch(await other.run(() => document.body.innerText), /Plum/);
    await other.leave();
    await player.tab.show();
    await player.reload();
    await player.tap(/Tap to return/);
    await player.gets(() => player.isChecked("Pipe"), true);
  });

  play("a half-filled form outlasts a reload and Back", async (player) => {
    await player.tap("Keep notes");
    await player.fill("Name of seat 2", "Bea");
    await player.pick("Your cards", "Rope");
    await player.reload();
    await player.gets(() => player.valueOf("Name of seat 2"), "Bea");
    await player.gets(() => player.isChecked("Rope"), true);

    await player.open(SMALL);
    await player.tap("Turns");
    await player.openTurn();
    await player.pick("weapons", "Pipe");
    await player.reload();
    await player.gets(() => player.isChecked("Pipe"), true);
    await player.back();
    await player.sheetClosed();
    assert.deepEqual(await player.texts("[aria-current]"), ["Turns"]);
    await player.back();
    await player.gets(() => player.texts("[aria-current]"), ["Grid"]);
    await player.openTurn();
    await player.gets(() => player.isChecked("Pipe"), true);
    await player.tap("Close");
    await player.openTurn();
    await player.gets(() => player.isChecked("Pipe"), false);
  });

  play("a refused write is warned of in view, and tried again", async (player) => {
    await player.open(SMALL);
    await player.run(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...entry) {
        if (!globalThis.hasRoom) throw new DOMException("full", "QuotaExceededError");
        setItem.apply(this, entry);
      };
    });
    await player.record(TURNS[0]);
    const isInView = () => {
      const { x, y, width, height } = document.querySelector(".alarm").getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).closest(".alarm") !== null;
    };
    assert.ok(await player.run(isInView));
    assert.equal(await player.stored(), SMALL);
    assert.match((await player.fileFrom("Back up")).text, /Bob shows Knife/);
    await player.run(() => (globalThis.hasRoom = true));
    await hasTurns(player, [TURNS[0]]);
    assert.doesNotMatch(await player.text(), /Not saved/);
  });

  play("two tabs follow one game, to its deletion", async (player) => {
    await player.open(GAME);
    const other = await player.sibling();
    await other.tap("Turns");
    await other.tap(/^Turn 2/);
    await player.tab.show();
    await player.tap("Turns");
    await player.tap(/^Turn 1/);
    await player.tap("Delete this turn");
    await hasTurns(player, TURNS.slice(1));
    await player.tap("Games");

    await other.tab.show();
    await other.sheetClosed();
    await other.tap("Undo");
    await player.tab.show();
    await player.sees("3 turns");
    assert.equal((await player.fileFrom(/^Download/)).text, GAME);
    await player.tap(/^Delete Ann/);
    await player.tap("Delete for good");
    await other.tab.show();
    await other.sees("Keep notes");
    assert.deepEqual(await other.run(() => Object.keys(localStorage)), ["whodunit.open"]);
    await other.leave();
  });

  play("a photo is refused, and a notebook with a mistake is kept to be mended", async (player) => {
    const files = {
      "photo.jpg": Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16, 74, 70, 73, 70, 0]),
      "shopping.txt": "eggs\nmilk\n",
      "latin.txt": Buffer.from("game: clue\nplayers: Zoë, Bob, Cy\n", "latin1"),
    };
    for (const [name, contents] of Object.entries(files)) {
      await player.offerFile(contents, name);
      await player.sees(`${name} was not opened`);
    }
    assert.deepEqual(await player.run(() => Object.keys(localStorage)), []);

    await player.open(`${SMALL}Bob has Knfie\n`);
    await player.sees(/Line 5: .*Knife/);
    await player.tap("Mend the text");
    await player.fill("Notebook", `${SMALL}Bob has Knife\n`);
    await player.save();
    assert.equal((await player.row("Knife"))[1], "yes");
  });
});
