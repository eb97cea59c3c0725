// What a player does, against both deliveries.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { hosted, served, whodunit } from "./deliveries.js";
import { LAPTOP, Player, fixture, launch } from "./player.js";

const [CLUE, VIENNA] = [fixture("clue"), fixture("black-vienna")];
const SMALL = `game: clue
players: Ann, Bob, Cy
me: Ann
hand: Plum, Green, Rope, Hall, Study, Kitchen
`;

const cli = (command, notebook) => JSON.parse(whodunit(["cards", command, "--json"], notebook));
const said = (text) => text.split("\n").filter((line) => line && !line.startsWith("#"));

/** Holds back the engine's searches, whichever way they travel, until `release()`. */
function holdSearches() {
  let gate = Promise.resolve();
  globalThis.hold = () => (gate = new Promise((open) => (globalThis.release = open)));
  const isSearch = (request) => /"op":"(odds|change|why|ask|review)"/.test(request);
  const [{ fetch }, { postMessage }] = [globalThis, Worker.prototype];
  globalThis.fetch = async (url, options) => {
    if (isSearch(options.body)) await gate;
    return fetch(url, options);
  };
  Worker.prototype.postMessage = async function (request) {
    if (isSearch(request)) await gate;
    postMessage.call(this, request);
  };
}

for (const deliver of [served, hosted]) {
  describe(`the page, ${deliver.name}`, () => {
    let browser, site;
    before(async () => ([browser, site] = await Promise.all([launch(), deliver()])));
    after(() => Promise.all([browser.close(), site.stop()]));

    const play = (name, script, screen) =>
      test(name, async () => {
        const player = await Player.arrive(browser, site.url, screen);
        await script(player, player.page).finally(() => player.leave());
      });

    for (const [title, game] of Object.entries({ Clue: CLUE, "Black Vienna": VIENNA })) {
      play(`plays ${title} from the deal to the review, with a reload`, async (player, page) => {
        await player.setUp(title, game);
        for (const [number, turn] of game.turns.entries()) {
          if (number === 3) await page.reload();
          await player.record(turn);
        }
        await page.getByRole("heading", { name: "Solved" }).waitFor();
        const solution = await page.locator(".summary .cards li").allTextContents();
        assert.deepEqual(solution, cli("review", game.text).solution);

        await player.press("Review");
        for (const line of game.reveals) {
          if (!line.startsWith(`reveal ${game.me}:`)) await player.reveal(line);
        }
        await page.getByRole("img", { name: /remaining solutions/ }).waitFor();
        const file = await player.download();
        const mine = said(game.text).filter((line) => !line.startsWith(`reveal ${game.me}:`));
        assert.deepEqual(said(file), mine);
        for (const { verdict } of cli("review", file).players) await player.sees(verdict);
        assert.equal(await page.locator(".chart .trace").count(), game.seats.length);
      });
    }

    play("mends a slip by removing or correcting a turn", async (player, page) => {
      await player.open(`${SMALL}Ann suggests Plum, Knife, Hall: Bob shows Knife\n`);
      await player.record("Bob suggests White, Pipe, Lounge: Cy shows");
      await player.record("Cy suggests Green, Knife, Study: nobody shows");
      await player.sees("Line 7 cannot be right, given the header.");
      await player.press("Remove line 7");
      await player.sees(/Likeliest of/);

      await player.record("Cy suggests White, Knife, Lounge: nobody shows");
      await player.sees("Lines 5 and 7 cannot both be right.");
      assert.equal(await page.getByRole("cell").count(), 0);
      await player.press("Turns");
      assert.deepEqual(await page.locator(".suspect .number").allTextContents(), [
        "Line 7",
        "Line 5",
      ]);
      await player.press("Correct line 7");
      await player.pick("Who showed a card", "Bob");
      await player.save();
      await player.press("Grid");
      assert.deepEqual(await player.row("Knife"), ["no", "yes", "no", "no"]);
    });

    play("round-trips a notebook with the command line", async (player, page) => {
      const typed = `# Friday\n${SMALL}bob suggests mustard, dagger, lou: cy shows  # grinning\n\n# tea\n`;
      const windows = typed.replaceAll("\n", "\r\n");
      await player.open(Buffer.from(`\ufeff${windows}`, "utf16le"));
      assert.equal(await player.download(), windows);

      await player.record("Cy suggests White, Pipe, Library: Ann passes, Bob shows");
      await player.press("Turns");
      await page.getByRole("button", { name: /^Line 6/ }).click();
      await player.pick("weapons", "Wrench");
      await player.save();
      const file = await player.download();
      assert.equal(
        file.replaceAll("\r\n", "\n"),
        `# Friday\n${SMALL}Bob suggests Mustard, Wrench, Lounge: Cy shows  # grinning\n\n# tea\n` +
          "Cy suggests White, Pipe, Library: Ann passes, Bob shows\n",
      );
      await player.press("Grid");
      for (const [card, chances] of Object.entries(cli("odds", file).odds)) {
        const expected = Object.values(chances).map((chance) => Math.round(100 * chance));
        const shown = (await player.row(card)).map((cell) =>
          cell.startsWith("yes") ? 100 : parseInt(cell) || 0,
        );
        assert.deepEqual(shown, expected, card);
      }
    });

    play("shows what changed, proves it, and advises", async (player, page) => {
      await player.open(`${SMALL}Bob suggests Plum, Knife, Hall: Cy shows\n`);
      await player.sees("It ruled out 24 solutions. Cy has Knife.");
      const proven = ["no", "no, just proven", "yes, just proven", "no, just proven"];
      assert.deepEqual(await player.row("Knife"), proven);
      await player.press("Knife");
      await player.sees(/Cy showed one of Plum, Knife, Hall on line 5/);
      await player.press("Close");
      await player.press("Pipe");
      await player.sees("So does this one");
      await player.press("Close");

      await player.press("Ask");
      await player.sees("Best of 324 questions");
      await player.pick("rooms", "Library");
      await player.sees("Best of 36 questions");
      await page
        .getByRole("button", { name: /^Suggest .*, Library/ })
        .first()
        .click();
      assert.ok(await player.chip("Whose turn", "Ann").isChecked());
      await player.pick("Who showed a card", "Nobody");
      await player.save();
      assert.match(await player.download(), /\nAnn suggests .*, Library: nobody shows\n$/);
    });

    play("narrows advice to the inquiry cards on offer", async (player, page) => {
      await player.open(VIENNA.header + VIENNA.turns.slice(0, -3).join("\n"));
      await player.press("Ask");
      await page.getByText("On offer:").click();
      await player.pick("Cards on offer", "ACL", "HNÖ");
      await player.sees(`Best of ${2 * (VIENNA.seats.length - 1)} questions`);
    });

    play("records searches, accusations and notes, and takes them back", async (player, page) => {
      const hand = ["solitaire", "pair", "cluster"].flatMap((setting) => [
        `blue opal ${setting}`,
        `green opal ${setting}`,
      ]);
      const header = `game: sleuth\nplayers: A, B, C, D, E\nme: A\nhand: ${hand}, yellow opal pair\n`;
      await player.open(header);
      await player.openTurn();
      await player.pick("Who was asked", "C");
      await player.pick("Traits asked about", "blue", "pearl", "red");
      await player.pick("How many they hold", "1");
      await player.pick("The cards you saw", "red pearl pair");
      await player.save();
      await player.openTurn();
      await player.pick("Kind of turn", "Accusation");
      await player.pick("gems", "red opal pair");
      await player.pick("It was", "Wrong");
      await player.save();
      await player.openTurn();
      await player.pick("Kind of turn", "Note");
      await player.pick("I learned that", "D");
      await player.pick("Holds", "At least");
      await player.pick("gems", "red diamond pair", "red opal pair");
      await player.save();
      const lines = [
        "A asks C about red pearl: 1\nC has red pearl pair\n",
        "B accuses red opal pair: wrong\n",
        "D has at least 1 of red diamond pair, red opal pair\n",
      ];
      assert.equal(await player.download(), header + lines.join(""));

      await player.press("Turns");
      await page.getByRole("button", { name: /^Line 7/ }).click();
      await player.press("Delete this line");
      await player.sees("Line 7 is deleted.");
      assert.equal(await player.download(), header + lines[0] + lines[2]);
      await player.press("Undo");
      await player.sees("B accuses");
      await page.reload();
      await player.press("Undo");
      await player.sees("Undone.");
      assert.equal(await player.download(), header + lines[0] + lines[1]);
      await player.press("Redo");
      await player.sees("Redone.");
      assert.equal(await player.download(), header + lines.join(""));
    });

    play(
      "keeps the last game when a custom one starts, and keeps names as text",
      async (player, page) => {
        const [name, card] = ["<img src=x onerror=alert(1)>", "<script>alert(2)</script>"];
        await player.open(SMALL);
        await player.press("Games");
        await player.press("New game");
        await player.pick("Game", "Custom deck");
        await page.getByLabel("Cards of group 1").fill(`${card}, Cook, Maid, Nurse`);
        await page.getByLabel("Name of seat 2").fill(name);
        await player.pick(null, card, "Envy", "Fear");
        await player.press("Start the game");
        await page.getByRole("columnheader", { name }).waitFor();
        await player.press(card);
        await player.sees(`Ann has ${card}.`);
        assert.equal(await page.locator("#app :is(img, script)").count(), 0);
        await player.press("Close");

        await player.press("Games");
        await player.sheet.getByRole("button", { name: /Ann, Bob, Cy/ }).click();
        await player.sheet.waitFor({ state: "hidden" });
        assert.deepEqual(await player.row("Plum"), ["yes", "no", "no", "no"]);
      },
      LAPTOP,
    );

    play("deals leftovers face up, and lets several players show", async (player) => {
      await player.pick("Game", "Master Detective");
      await player.sees("Horseshoe");
      for (const seat of [1, 2, 3]) await player.press(`Fewer cards for seat ${seat}`);
      const [hand, faceUp] = ["Your cards", "Face up"].map((name) =>
        player.page.getByRole("region", { name }),
      );
      for (const card of ["Plum", "Rose", "Rope", "Pipe", "Gazebo", "Studio"])
        await hand.getByLabel(card).check();
      for (const card of ["Peach", "Poison", "Library"]) await faceUp.getByLabel(card).check();
      await player.press("Start the game");
      await player.openTurn();
      await player.pick(null, "Gray", "Knife", "Kitchen");
      await player.pick("Who showed a card", "Player 4", "Player 2");
      await player.pick("Player 2 showed", "Knife");
      await player.save();
      assert.deepEqual(await player.row("Peach"), ["face up"]);
      assert.deepEqual(said(await player.download()).slice(-2), [
        "face up: Peach, Poison, Library",
        "Player 1 suggests Gray, Knife, Kitchen: Player 2 shows Knife, Player 3 passes, Player 4 shows",
      ]);
    });

    play("keeps a file that it cannot read, to be mended", async (player, page) => {
      await player.open(`${SMALL}Bob has Knfie\n`);
      await player.sees(/Line 5: .*Knife/);
      await page.reload();
      await player.press("Mend the text");
      await player.sheet.getByRole("textbox").fill(`${SMALL}Bob has Knife\n`);
      await player.save();
      assert.match((await player.row("Knife"))[1], /^yes/);
    });

    play("hides the screen with one tap, even across a reload", async (player, page) => {
      await player.open(SMALL);
      await player.openTurn();
      await player.pick("weapons", "Pipe");
      await player.press("Hide the screen");
      assert.equal(await page.getByText("Plum").filter({ visible: true }).count(), 0);
      await page.getByText("Tap to return").click();
      assert.ok(await player.chip("weapons", "Pipe").isChecked());
      await player.press("Hide the screen");
      await page.reload();
      await player.sees("Tap to return");
      assert.equal(await page.getByText("Plum").filter({ visible: true }).count(), 0);
    });

    play(
      "takes turns while the engine is busy, and never shows a stale reply",
      async (player, page) => {
        await page.addInitScript(holdSearches);
        await player.open(SMALL);
        await page.reload();
        await player.sees("Likeliest of 120 solutions");
        await page.evaluate(() => {
          globalThis.hold();
          globalThis.shown = new Set();
          const note = () =>
            globalThis.shown.add(document.querySelector(".verdict h2")?.textContent);
          new MutationObserver(note).observe(document.body, {
            subtree: true,
            childList: true,
            characterData: true,
          });
        });
        await player.record("Ann suggests Plum, Knife, Hall: Bob shows Knife");
        await player.record("Bob suggests Plum, Pipe, Hall: Cy shows");
        await page.locator(".grid[aria-busy=true]").waitFor();
        await page.evaluate(() => {
          globalThis.shown.clear();
          globalThis.release();
        });
        await player.sees("Likeliest of 72 solutions");
        const shown = await page.evaluate(() => [...globalThis.shown].filter(Boolean));
        assert.deepEqual(shown, ["Likeliest of 72 solutions"]);
      },
    );

    play("follows another tab, and says when storage refuses", async (player, page) => {
      await player.open(SMALL);
      const other = await player.context.newPage();
      await other.goto(site.url);
      await other.getByText("Likeliest of 120 solutions").waitFor();
      await page.bringToFront();
      await player.record("Ann suggests Plum, Knife, Hall: Bob shows Knife");
      await other.getByText("Likeliest of 96 solutions").waitFor();
      await other.close();

      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await player.record("Bob suggests Plum, Pipe, Hall: Cy shows");
      await player.sees("This browser is not saving the game");
      assert.match(await player.download(), /Bob suggests Plum, Pipe, Hall/);
    });
  });
}
