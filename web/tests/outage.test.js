// What happens when the host goes away, or changes.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { hosted, served } from "./deliveries.js";
import { Player, fixture, launch } from "./player.js";

const CLUE = fixture("clue");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function arrive(context, site) {
  context.after(site.stop);
  const player = await Player.arrive(browser, site.url);
  await player.open(CLUE.header);
  return player;
}

const isKept = () => navigator.serviceWorker.controller?.state === "activated";

test("the static page reloads and plays with its host gone", async (context) => {
  const site = await hosted();
  const player = await arrive(context, site);
  await player.record(CLUE.turns[0]);
  await player.page.waitForFunction(isKept);
  site.stop();
  await player.context.setOffline(true);

  await player.page.reload();
  await player.record(CLUE.turns[1]);
  await player.page.goto(`${site.url}index.html`);
  await player.sees(/Likeliest of/);
  await player.press("Turns");
  await player.sees(CLUE.turns[1]);
  await player.leave();
});

test("the static page takes up a newer build", async (context) => {
  let isNewer = false;
  const newer = (bytes) =>
    String(bytes).replace('VERSION = "', "$&newer ").replace("<title>", "$&newer ");
  const site = await hosted((name, bytes) =>
    isNewer && /^(offline|index)\./.test(name) ? newer(bytes) : bytes,
  );
  const player = await arrive(context, site);
  await player.page.waitForFunction(isKept);
  isNewer = true;
  await player.page.evaluate(async () => {
    const changed = new Promise((resume) => (navigator.serviceWorker.oncontrollerchange = resume));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await player.page.reload();
  assert.equal(await player.page.title(), "newer whodunit");
  assert.equal(await player.page.evaluate(async () => (await caches.keys()).length), 1);
  await player.leave();
});

test("a turn stays in its form when the server has stopped", async (context) => {
  const site = await served();
  const player = await arrive(context, site);
  await player.openTurn();
  await player.pick(null, "Plum", "Rope", "Hall", "Nobody");
  site.stop();
  await player.press("Save");
  await player.sheet.getByText("The server does not answer").waitFor();
  assert.ok(await player.chip("weapons", "Rope").isChecked());
  await player.leave();
});
