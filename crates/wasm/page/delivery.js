// How a request reaches the engine in the static page: as WebAssembly, in workers.

import { redraw } from "./dom.js";
import { say } from "./say.js";
import { mention } from "./state/notice.js";

/** Whether the page works without a network, and whether a newer build waits for a reload. */
export const offline = {
  words: say.page_needs_host,
  isOutdated: false,
};

export const isServed = false;

/** @type {(path: string, body: string, signal?: AbortSignal) => Promise<Response>} */
export const post = () => Promise.reject(new Error(say.page_no_server));

/** Whether the engine is still on its way. */
export let isFetching = true;

// Browsers allow this over HTTPS and on localhost. Elsewhere the page works, but only reloads
// while its host is in reach.
const keeper = navigator.serviceWorker;
if (keeper) {
  let isKept = keeper.controller !== null;
  const ready = () => (offline.words = say.page_offline);
  if (isKept) ready();
  keeper.oncontrollerchange = () => {
    if (!isKept) mention(ready());
    [offline.isOutdated, isKept] = [isKept, true];
    redraw();
  };
}

class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /**
   * A worker answers in order.
   * @type {{ resolve: (reply: string) => void, reject: (error: Error) => void }[]}
   */
  #waiting = [];

  /**
   * @param {string} request
   * @returns {Promise<string>}
   */
  ask(request) {
    (this.#worker ?? this.#start()).postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
    // After a failure its memory cannot be trusted, so the next request gets a new worker.
    worker.onerror = () => this.stop(say.page_no_engine);
    return (this.#worker = worker);
  }

  /** @param {string} why */
  stop(why) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(why));
  }
}

// Two, so that entering a turn never waits for a search.
const [edits, searches] = [new Engine(), new Engine()];

// The rest waits for the first copy, and then finds it in the browser's cache.
const wake = (/** @type {Engine} */ engine) => engine.ask("").catch(console.warn);
wake(edits).then(() => {
  isFetching = false;
  wake(searches);
  keeper?.register("offline.js").catch(console.warn);
});

/**
 * A busy worker hears nothing, so a search is stopped by ending its worker.
 * @type {(request: string, signal?: AbortSignal) => Promise<string>}
 */
export const deliver = (request, signal) => {
  if (!signal) return edits.ask(request);
  signal.onabort = () => searches.stop(say.page_stopped);
  return searches.ask(request).finally(() => (signal.onabort = null));
};
