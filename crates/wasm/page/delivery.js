// How a request reaches the engine in the static page: as WebAssembly, in workers.

// Browsers allow this over HTTPS and on localhost. Elsewhere the page works, but only reloads
// while its host is in reach.
navigator.serviceWorker?.register("offline.js").catch(console.warn);

class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /**
   * A worker answers in order.
   * @type {{ resolve: (reply: string) => void, reject: (error: Error) => void }[]}
   */
  #waiting = [];

  constructor() {
    this.#start();
  }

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
    worker.onerror = () => {
      worker.terminate();
      this.#worker = undefined;
      for (const { reject } of this.#waiting.splice(0)) {
        reject(new Error("The engine could not be loaded, or ran out of memory."));
      }
    };
    return (this.#worker = worker);
  }
}

// Two, so that entering a turn never waits for a search.
const [edits, searches] = [new Engine(), new Engine()];

/** @type {(request: string, isSearch: boolean) => Promise<string>} */
export const deliver = (request, isSearch) => (isSearch ? searches : edits).ask(request);
