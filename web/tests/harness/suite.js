// Runs a file's tests in a browser.

import { after, before, describe, test } from "node:test";

import { launch } from "./browsers.js";
import { hosted, served } from "./deliveries.js";
import { Player } from "./player.js";

/** The first of several like cases, or all of them before a release. */
export const cases = (all) => Object.entries(all).slice(0, process.env.THOROUGH ? undefined : 1);

let browser;

/** A new visitor, with empty storage. All tests of one process share a browser. */
export async function arrive(site, screen) {
  return Player.arrive(await (browser ??= launch()), site.url, screen);
}

after(async () => (await browser)?.close());

/**
 * Calls `define(play)` for each delivery, or only for the one that `DELIVERY` names.
 * `play(name, script, screen)` is one test.
 */
export function inDeliveries(define, deliveries = [served]) {
  const only = { served, hosted }[process.env.DELIVERY];
  for (const deliver of only ? [only] : deliveries) {
    describe(deliver.name, () => {
      let site;
      before(async () => (site = await deliver()));
      after(() => site.stop());
      define((name, script, screen) =>
        test(name, async () => {
          const player = await arrive(site, screen);
          await script(player).finally(() => player.leave());
        }));
    });
  }
}
