// How a request reaches the engine under `whodunit serve`. The static build replaces this file.

import { say } from "./say.js";

const FORBIDDEN = 403;
const BUSY = 429;
const TOO_LARGE = 413;
const FULL = 503;

/** Whether the page works without a network, and whether a newer build waits for a reload. */
export const offline = {
  words: say.page_needs_server,
  isOutdated: false,
};

/** @type {boolean} Whether the engine is still on its way. */
export const isFetching = false;

/** @type {boolean} Only a server has tables for friends with a phone each. */
export const isServed = true;

/**
 * Waits while the server is busy, and fails with words for the player.
 * @type {(path: string, body: string, signal?: AbortSignal) => Promise<Response>}
 */
export const post = async (path, body, signal) => {
  for (;;) {
    const response = await fetch(path, { method: "POST", body, signal }).catch(() => {
      throw new Error(say.page_no_server);
    });
    if (response.ok) return response;
    if (response.status === TOO_LARGE) throw new Error(say.page_too_long);
    if (response.status === FORBIDDEN) throw new Error(say.page_new_link);
    if (response.status === FULL) throw new Error(say.page_too_many_phones);
    if (response.status !== BUSY) throw new Error(say.page_engine_failed);
    const seconds = Number(response.headers.get("Retry-After"));
    await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  }
};

/**
 * The server stops a search when its request is dropped.
 * @type {(request: string, signal?: AbortSignal) => Promise<string>}
 */
export const deliver = async (request, signal) => (await post("api", request, signal)).text();
