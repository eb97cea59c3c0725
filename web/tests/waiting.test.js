// An engine that is slow, or past its limit.

import assert from "node:assert/strict";

import { hosted, served } from "./harness/deliveries.js";
import { SMALL } from "./harness/games.js";
import { inDeliveries } from "./harness/suite.js";

/** Holds back the odds, whichever way they travel, and notes each search that is stopped. */
function holdOdds() {
  const gate = new Promise((open) => (globalThis.release = open));
  const isHeld = (request) => request.includes('"op":"odds"');
  const [{ fetch }, { postMessage, terminate }] = [globalThis, Worker.prototype];
  globalThis.stops = 0;
  globalThis.fetch = async (url, options) => {
    const stopped = new Promise((resume) => options.signal?.addEventListener("abort", resume));
    stopped.then(() => (globalThis.stops += 1));
    if (isHeld(options.body)) await Promise.race([gate, stopped]);
    return fetch(url, options);
  };
  Worker.prototype.postMessage = async function (request) {
    if (isHeld(request)) await gate;
    postMessage.call(this, request);
  };
  Worker.prototype.terminate = function () {
    globalThis.stops += 1;
    terminate.call(this);
  };
}

inDeliveries(
  (play) => {
    play("takes turns while the engine is busy, and never shows a stale reply", async (player) => {
      await player.open(SMALL);
      await player.sees(/Likeliest of 120 solutions/i);
      await player.run(holdOdds);
      await player.record("Ann suggests Plum, Knife, Hall: Bob shows Knife");
      await player.record("Bob suggests Plum, Pipe, Hall: Cy shows");
      await player.gets(() => player.run(() => globalThis.stops), 1);
      await player.run(() => {
        globalThis.shown = new Set();
        const note = () => globalThis.shown.add(document.querySelector(".verdict h2")?.textContent);
        const changes = { subtree: true, childList: true, characterData: true };
        new MutationObserver(note).observe(document.body, changes);
        globalThis.release();
      });
      await player.sees(/Likeliest of 72 solutions/i);
      const shown = await player.run(() => [...globalThis.shown].filter(Boolean));
      assert.deepEqual(shown, ["Likeliest of 72 solutions"]);
    });

    play("a count can be stopped, and the grid then shows what is proven", async (player) => {
      await player.open(SMALL);
      await player.settled();
      await player.run(holdOdds);
      await player.record("Ann suggests Plum, Knife, Hall: Bob shows Knife");
      await player.tap("Stop");
      await player.sees("still shows all that is proven");
      assert.equal(await player.run(() => globalThis.stops), 1);
      assert.deepEqual(await player.row("Knife"), ["no", "yes", "no", "no"]);
      assert.deepEqual(await player.row("Pipe"), ["no", "", "", ""]);
      await player.run(() => globalThis.release());
      await player.tap("Try again");
      await player.sees(/Likeliest of 96 solutions/i);
    });
  },
  [served, hosted],
);
