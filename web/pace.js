// Times each turn of a game of Clue on a slow phone: from the tap that saves it to the new odds.
//
// Chromium slows only the page's own thread, so the time in the engine is multiplied here.

import { setTimeout as pause } from "node:timers/promises";

import { launch } from "./tests/harness/browsers.js";
import { hosted } from "./tests/harness/deliveries.js";
import { Player } from "./tests/harness/player.js";
import { fixture } from "./tests/harness/games.js";

const SLOWDOWN = 6;
const THINKING_MS = 400;
const PLAYS = 3;

/** Times from the tap that saves a turn until the frame with its odds has been painted. */
function stopwatch() {
  let [tap, isCounting, stop] = [0, false, () => {}];
  globalThis.startClock = () => void (globalThis.clock = new Promise((done) => (stop = done)));
  addEventListener("click", ({ timeStamp }) => (tap = timeStamp), { capture: true });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    globalThis.requests.push(request);
    isCounting ||= request.includes('"op":"odds"');
    postMessage.call(this, request);
  };
  globalThis.requests = [];
  // A message sent during a frame arrives when the frame is done.
  const painted = new MessageChannel();
  painted.port1.onmessage = () => stop(performance.now() - tap);
  new MutationObserver(() => {
    if (!isCounting || document.querySelector("[aria-busy=true], #sheet[open]")) return;
    isCounting = false;
    requestAnimationFrame(() => painted.port2.postMessage(null));
  }).observe(document.body, { subtree: true, attributes: true });
}

/** The last turn's edit and count once more, with nothing else going on. */
async function engineTime() {
  const { deliver } = await import("./js/delivery.js");
  const needed = ["revise", "odds"].map((op) =>
    globalThis.requests.findLast((request) => request.includes(`"op":"${op}"`)),
  );
  const start = performance.now();
  for (const request of needed) await deliver(request);
  return performance.now() - start;
}

/** The time of each turn, in a new tab with empty storage. */
async function play(browser, url, game) {
  const [player, times] = [await Player.arrive(browser, url), []];
  await player.open(game.header);
  await player.settled();
  await player.run(stopwatch);
  // Polling a slowed page would itself hold it up, so the test player looks away after each tap.
  const { tap } = player.tab;
  player.tab.tap = (x, y) => tap(x, y).then(() => pause(THINKING_MS));
  for (const turn of game.turns) {
    await player.run(() => globalThis.startClock());
    await player.tab.page.emulateCPUThrottling(SLOWDOWN);
    await player.record(turn);
    const total = await player.run(() => globalThis.clock);
    await player.tab.page.emulateCPUThrottling(null);
    await player.until("the news", () => player.has(".learned:not(:empty)"));
    times.push(Math.round(total + (SLOWDOWN - 1) * (await player.run(engineTime))));
  }
  await player.leave();
  return times;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const [browser, site, plays] = [await launch(), await hosted(), []];
while (plays.length < PLAYS) plays.push(await play(browser, site.url, fixture("clue")));
await Promise.all([browser.close(), site.stop()]);
const turns = plays[0].map((_, turn) => median(plays.map((times) => times[turn])));
console.log(
  `${SLOWDOWN} times slower, each turn's median of ${PLAYS} plays: ${turns.join(" ")} ms`,
);
console.log(`Median turn ${median(turns)} ms, slowest ${Math.max(...turns)} ms`);
console.log(`Slowest single time ${Math.max(...plays.flat())} ms`);
