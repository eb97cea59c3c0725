// Whole games among friends: on three browsers and a server, and on one phone passed round.

import assert from "node:assert/strict";
import { test } from "node:test";

import { audit } from "./harness/audit.js";
import { hosted, served } from "./harness/deliveries.js";
import { arrive } from "./harness/suite.js";

const NAMES = ["Mina", "Omar", "Pia"];
const MOST_MOVES = 200;

const hand = (player) => player.texts(".fan .card");
const actions = (player) => player.texts(".dock .actions > .button:not(.square, .due)");

/** What the dock offers, once the last move is through. */
async function offer(player) {
  return (await player.has("main[aria-busy=true], #sheet[open]")) ? [] : actions(player);
}

/** Picks the first chips of each group of the open form, until it can be sent. */
async function fillIn(player) {
  await player.until("the form", () => player.has("#sheet[open] .chip"));
  while (await player.has("#sheet .due")) {
    const next = await player.run(({ all, tidy }) => {
      const groups = all("fieldset");
      const group = groups.findLast((it) => !it.querySelector(":checked")) ?? groups[0];
      return tidy(group.querySelector(".chip:has(:enabled:not(:checked)) span").textContent);
    });
    await player.tap(next);
  }
  await player.tap(/^(Suggest|Ask|Accuse)$/);
  await player.sheetClosed();
}

/** Makes one move. Someone who `isTired` accuses as soon as they may. */
async function move(player, offered, isTired) {
  if (isTired && offered.includes("Accuse")) {
    await player.tap("Accuse");
    return fillIn(player);
  }
  const last = offered.at(-1);
  await player.tap(last);
  if (last === "Choose a room") {
    await player.until("the rooms", () => player.has(".walks"));
    await player.tap((await player.texts(".walks button"))[0]);
    return player.sheetClosed();
  }
  if (last !== "Take my turn") return undefined;
  if (isTired && (await player.has("#sheet select"))) await player.fill("Kind of turn", "I accuse");
  return fillIn(player);
}

async function chooseGame(player, game) {
  await player.tap("Play with friends");
  await player.pick("Game", game);
  await player.pick("Players", "4");
  await player.pick("Level", "Easy");
}

async function sitDown(context, game, ...choices) {
  const site = await served("--lan");
  context.after(site.stop);
  const players = [await arrive(site), await arrive(site), await arrive(site)];
  const [host, ...guests] = players;
  await chooseGame(host, game);
  await host.pick("Notes", ...choices);
  await host.fill("Your name", NAMES[0]);
  await host.tap("Set the table");
  await host.until("the code", () => host.has(".code path[d^=M]"));
  for (const [place, guest] of guests.entries()) {
    await guest.goto(await host.valueOf("Link"));
    await guest.fill("Your name", NAMES[place + 1]);
    await guest.tap("Sit down");
    await host.sees(NAMES[place + 1]);
  }
  if (choices.length > 0) await audit(host, "lobby");
  await host.tap("Deal");
  for (const player of players) await player.until("the deal", () => player.has(".fan"));
  return { site, players };
}

for (const [game, patience] of Object.entries({ "Black Vienna": 6, Clue: 14 })) {
  test(`three friends and a program play ${game}, through a reload and a crash`, async (context) => {
    const { site, players } = await sitDown(context, game);
    const hands = await Promise.all(players.map(hand));
    assert.equal(new Set(hands.flat()).size, hands.flat().length);

    for (let moves = 0; ; moves += 1) {
      assert.ok(moves < MOST_MOVES, "the game does not end");
      if (moves === 2) await players[1].reload();
      if (moves === 4) {
        await site.crash(() => players[2].sees("The server does not answer"));
        for (const player of players) {
          await player.until("the line", async () => !(await player.has(".strip.alarm")));
        }
        assert.deepEqual(await Promise.all(players.map(hand)), hands);
      }
      const [player, offered] = await players[0].until("somebody's move", async () => {
        const offers = await Promise.all(players.map(offer));
        const due = offers.findIndex((offered) => offered.length > 0);
        return due >= 0 && [players[due], offers[due]];
      });
      if (offered.includes("Rematch")) break;
      await move(player, offered, moves >= patience);
    }

    for (const player of players) {
      await player.tap("Review");
      await player.sees(/Who could have known.*What to learn from it/);
      await player.settled();
      assert.equal(await player.has(".warning"), false);
      await player.tap("Rematch");
    }
    for (const player of players) await player.gets(() => player.has(".strip.solved"), false);
    for (const player of players) await player.leave();
  });
}

test("only a lost seat is taken up by a new link, everyone is told, and a closed table is gone", async (context) => {
  const { site, players } = await sitDown(context, "Clue", "Plain facts are filled in");
  const [[host, lost, other], found] = [players, await arrive(site)];
  const [cards, address] = [await hand(lost), await lost.run(() => location.href)];
  for (const name of ["The seats", "Has Omar lost the seat?", "Give a new link"])
    await host.tap(name);
  await other.sees("Mina made a new link for Omar’s seat. Omar is at the table");
  await other.tap("OK");
  await host.gets(() => host.has(".code"), false);

  await lost.tab.goto("about:blank");
  await host.tap("Give a new link");
  await found.goto(await host.until("the link", () => host.valueOf("Link")));
  await found.tap("Take my seat again");
  await found.gets(() => hand(found), cards);
  await other.sees(/Omar’s seat moved to another phone, which sees that hand\. OK/);
  await audit(other, "table");
  await lost.goto(address);
  await lost.sees(/This phone has lost its seat.*Mina made a new link/);

  await host.tap("Hand it to a program");
  await found.tap("Take my seat back from the program");
  await other.sees("A program now plays for Omar. Omar is at the table");

  for (const name of ["Close the table", "Close it for good"]) await host.tap(name);
  await found.sees("This table is closed");
  for (const player of [...players, found]) await player.leave();
});

test("one phone goes round the static page, and is covered between its holders", async (context) => {
  const site = await hosted();
  context.after(site.stop);
  const player = await arrive(site);
  await chooseGame(player, "Sleuth");
  for (const seat of [0, 1]) await player.fill(`Name of seat ${seat + 1}`, NAMES[seat]);
  await player.tap("Deal");
  const hands = new Map();
  for (let moves = 0; ; moves += 1) {
    assert.ok(moves < MOST_MOVES, "the game does not end");
    const offered = await player.until("a move or the cover", async () => {
      const offered = (await player.has("#cover[open]")) ? ["cover"] : await offer(player);
      return offered.length > 0 && offered;
    });
    if (offered.includes("Rematch")) break;
    if (offered[0] !== "cover") {
      await move(player, offered, moves >= 10);
      assert.equal(await player.has("#cover[open]"), offered[0].startsWith("Pass to"));
      continue;
    }
    if (hands.size === 1) await player.reload();
    const [, name] = (await player.text()).match(/^Pass to (\w+) Tap if you are \1$/);
    await player.tap(/Tap if you are/);
    await player.sees(`${name} (me)`);
    const cards = String(await hand(player));
    assert.equal(hands.get(name) ?? cards, cards);
    hands.set(name, cards);
  }
  assert.equal(new Set(hands.values()).size, 2);
  await player.tap("Review");
  await player.sees(/Who could have known.*What to learn from it/);
  await player.leave();
});
