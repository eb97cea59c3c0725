// What happens when the host goes away or changes, and when it serves several phones.

import assert from "node:assert/strict";
import { test } from "node:test";

import { hosted, served } from "./harness/deliveries.js";
import { SMALL, TURNS } from "./harness/games.js";
import { arrive } from "./harness/suite.js";

const [TURN] = TURNS;

async function withGame(context, site) {
  context.after(site.stop);
  const player = await arrive(site);
  await player.open(SMALL);
  return player;
}

async function isReadyOffline(player) {
  await player.tap("Games");
  await player.sees("Ready for use offline.");
  await player.tap("Close");
}

test("the first screen is usable while the engine is held back", async (context) => {
  let release;
  const gate = new Promise((open) => (release = open));
  const site = await hosted((name, bytes) =>
    name.endsWith(".wasm") ? gate.then(() => bytes) : bytes,
  );
  context.after(site.stop);
  const player = await arrive(site);
  await player.tap("Solve");
  await player.sees("How many ducks?");
  await player.tap("Back");
  const reloaded = new Promise((resume) => player.tab.page.once("load", resume));
  // The page may be gone before it has answered.
  await Promise.all([reloaded, player.fill("Language", "한국어").catch(() => {})]);
  await player.tap("게임하기");
  await player.sees("엔진을 내려받는 중");
  release();
  await player.pick(null, "블랙 비엔나");
  await player.tap("카드 나누기");
  await player.sees("whodunit 블랙 비엔나");
  await player.leave();
});

test("the static page says that it is ready, and then plays with its host gone", async (context) => {
  const site = await hosted();
  const player = await withGame(context, site);
  await isReadyOffline(player);
  site.stop();
  await player.reload();
  await player.record(TURN);
  await player.goto(`${site.url}index.html`);
  await player.sees(/Likeliest of 96/i);
  await player.leave();
});

test("being ready for use offline does not wipe out a refusal", async (context) => {
  let release;
  const gate = new Promise((open) => (release = open));
  const site = await hosted((name, bytes) =>
    name === "offline.js" ? gate.then(() => bytes) : bytes,
  );
  const player = await withGame(context, site);
  // The refusal must not run out by itself, however long the rest takes.
  await player.run(() => void (globalThis.setTimeout = () => 0));
  await player.offerFile("eggs\nmilk\n", "shopping.txt");
  await player.sees("shopping.txt was not opened");
  release();
  await isReadyOffline(player);
  assert.match(await player.text(), /shopping.txt was not opened/);
  await player.leave();
});

test("the static page takes up a newer build, and keeps the game and its form", async (context) => {
  let isNewer = false;
  const newer = (bytes) =>
    String(bytes).replace('VERSION = "', "$&newer ").replace("<title>", "$&newer ");
  const site = await hosted((name, bytes) =>
    isNewer && /^(offline|index)\./.test(name) ? newer(bytes) : bytes,
  );
  const player = await withGame(context, site);
  await isReadyOffline(player);
  await player.record(TURN);
  await player.openTurn();
  await player.pick(null, "Pipe");
  await player.back();
  isNewer = true;
  await player.run(async () => void (await (await navigator.serviceWorker.ready).update()));
  await player.sees("A newer version is ready.");
  await player.run(({ find }) => void setTimeout(() => find("Reload").click()));
  await player.gets(() => player.tab.page.title().catch(String), "newer whodunit");
  await player.sees(/Likeliest of 96/i);
  await player.openTurn();
  await player.gets(() => player.isChecked("Pipe"), true);
  assert.equal(await player.run(async () => (await caches.keys()).length), 1);
  await player.leave();
});

test("a turn stays in its form when the server has stopped", async (context) => {
  const site = await served();
  const player = await withGame(context, site);
  await player.openTurn();
  await player.pick(null, "Plum", "Rope", "Hall", "Nobody");
  site.stop();
  await player.tap("Save");
  await player.sees("The server does not answer");
  assert.ok(await player.isChecked("Rope"));
  await player.leave();
});

test("two phones on one link each keep their own notebook", async (context) => {
  const site = await served("--lan");
  const [one, other] = [await withGame(context, site), await withGame(context, site)];
  await one.record(TURN);
  await one.sees(/Likeliest of 96/i);
  await other.reload();
  await other.sees(/Likeliest of 120/i);
  await Promise.all([one.leave(), other.leave()]);
});
