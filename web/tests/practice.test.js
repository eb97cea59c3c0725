// Whole games against the program, puzzles, and the coach.

import assert from "node:assert/strict";

import { audit } from "./harness/audit.js";
import { whodunit } from "./harness/deliveries.js";
import { cli } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

const MOST_MOVES = 150;

async function deal(player, game, ...choices) {
  await player.tap("Play");
  await player.pick("Game", game);
  await player.pick("Players", "3");
  await player.pick(null, ...choices);
  await player.fill("Number of the deal", "7");
  await player.tap("Deal");
  await player.until("the deal", () => player.has(".fan"));
}

async function openPuzzle(player) {
  await player.tap("Play");
  await player.pick("Players", "5");
  await player.fill("Number of the deal", "7");
  await player.tap("A puzzle");
  await player.sees("Share it");
}

/** What the dock asks of me, once the rivals have played. */
async function due(player) {
  const names = () => player.texts(".dock .actions > :not(.square)");
  const isIdle = async () => !(await player.has("main[aria-busy=true], #sheet[open], .due"));
  return player.until("my move", async () => {
    // The rivals may finish between two looks, so the dock is read between two calm ones.
    const last = (await isIdle()) && (await names()).at(-1);
    return (await isIdle()) && last;
  });
}

/** Follows the advice on every walk and question, and on the accusation. */
async function playOut(player) {
  for (let moves = 0; moves < MOST_MOVES; moves += 1) {
    await due(player);
    if (moves === 3) await player.reload();
    await player.settled();
    const move = await due(player);
    if (moves === 1) await audit(player, "table");
    if (move === "Next game") return;
    assert.equal(await player.has(".latest .own"), false, "my own answer could scroll away");
    if (move.startsWith("Show") || (move === "End turn" && !(await player.has(".strip.solved")))) {
      await player.tap(move);
      continue;
    }
    await player.tap("Hint");
    await player.tap("Take this advice");
    if (await player.has("#sheet[open]")) await player.tap(/^(Suggest|Ask|Accuse)$/);
  }
  assert.fail("the game does not end");
}

inDeliveries((play) => {
  play("plays Clue against the program, and is coached on it", async (player) => {
    await deal(player, "Clue", "Easy");
    assert.doesNotMatch(await player.stored(), /^reveal/m);
    await playOut(player);
    const review = cli("review", await player.stored());
    await player.sees(new RegExp(`Who could have known.*${review.solution.join(" ")}`));
    await player.until("a point", () => player.has(".points button"));
    const [point] = await player.texts(".points button");
    assert.match(point, /^Turn \d+.*turn \d+/i);
    assert.equal(await player.has(".chart .marker"), false);
    await player.tap(point);
    await player.until("its mark on the chart", () => player.has(".chart .marker"));
  });

  play("on paper the grid is mine to mark, and is checked on request", async (player) => {
    await deal(player, "Clue", "I mark my own, as on paper");
    await player.tap("Grid");
    assert.equal(await player.has("td.maybe, .summary"), false);
    const hand = (await player.stored()).match(/^hand: (.*)/m)[1];
    const card = ["Scarlet", "Mustard", "White", "Green", "Peacock", "Plum"].find(
      (card) => !hand.includes(card),
    );
    for (const mark of ["no", "yes"]) {
      await player.tapCell(card, 3);
      await player.gets(async () => (await player.row(card))[3], mark);
    }
    await player.reload();
    await player.tap("Check my marks");
    await player.sees(new RegExp(`Not proven.*${card}`, "i"));
  });

  play("a puzzle gives hints, marks answers, and is shared by link or command", async (player) => {
    await openPuzzle(player);
    const [link, turns] = [await player.valueOf("Link"), await player.texts(".story li")];
    const [command] = await player.texts("code");
    const { solution } = JSON.parse(whodunit([...command.split(" ").slice(1), "--json"], ""));

    await player.tab.goto("about:blank");
    await player.goto(link);
    await player.gets(() => player.texts(".story li"), turns);
    assert.equal((await player.texts("thead th")).length, 1 + 5 + 1);
    await player.tapCell(solution[0], 5);
    await player.reload();
    await player.gets(async () => (await player.row(solution[0]))[5], "no");
    // A slow phone's next frame can come after the next tap.
    await player.run(() => void (globalThis.requestAnimationFrame = () => 0));
    await player.tap("Hint");
    const isInView = () => {
      const hint = document.querySelector(".steps li:last-child");
      const { x, y, width, height } = hint.getBoundingClientRect();
      return hint.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    assert.ok(await player.run(isInView));
    await player.pick("suspects", solution[0] === "Plum" ? "Green" : "Plum");
    await player.pick("weapons", solution[1]);
    await player.pick("rooms", solution[2]);
    await player.tap("Answer");
    await player.until("a no", () => player.has(".strip.alarm"));
    await player.pick("suspects", solution[0]);
    await player.tap("Answer");
    await player.sees("Another puzzle");
    assert.ok((await player.texts(".steps li")).length > 1);
  });
});
