// How a request reaches the engine under `whodunit serve`. The static build replaces this file.

import { say } from "./say.js";

const FORBIDDEN = 403;
const BUSY = 429;
const TOO_LARGE = 413;

/** Whether the page works without a network, and whether a newer build waits for a reload. */
export const offline = {
  words: say.page_needs_server,
  isOutdated: false,
};

/**
 * The server stops a search when its request is dropped.
 * @type {(request: string, signal?: AbortSignal) => Promise<string>}
 */
export const deliver = async (request, signal) => {
  for (;;) {
    const response = await fetch("api", { method: "POST", body: request, signal }).catch(() => {
      throw new Error(say.page_no_server);
    });
    if (response.ok) return response.text();
    if (response.status === TOO_LARGE) throw new Error(say.page_too_long);
    if (response.status === FORBIDDEN) throw new Error(say.page_new_link);
    if (response.status !== BUSY) throw new Error(say.page_engine_failed);
    const seconds = Number(response.headers.get("Retry-After"));
    await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  }
};
