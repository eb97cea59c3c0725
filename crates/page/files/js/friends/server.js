// The server's tables: requests, and the stream that it pushes.

import { post } from "../delivery.js";
import { lookUpBy, lost } from "../engine.js";
import { language, say } from "../say.js";

/** @import { Reply } from "../engine.js" */
/** @import { Caller, Sight, Wish } from "../protocol.js" */

const RETRY_MS = 1000;
/** The server says something every 15 seconds. */
const SILENCE_MS = 40_000;

/**
 * @template [T=Sight | null]
 * @param {Omit<Caller, "language">} caller
 * @param {Wish} wish
 * @returns {Promise<Reply<T>>}
 */
export function request(caller, wish) {
  const body = JSON.stringify({ ...caller, language, ...wish });
  return post("table", body)
    .then((response) => response.json())
    .catch(lost);
}

/** @param {string} link The rows of its QR code, with `#` for a dark square. */
export function codeOf(link) {
  const rows = async () => ({ ok: (await (await post("table/code", link)).text()).split("\n") });
  return lookUpBy(link, () => rows().catch(lost)).ok ?? [];
}

/**
 * Passes on each sight of the table, and each break in the line, which it mends by itself.
 * @param {Omit<Caller, "language">} caller
 * @param {(reply: Reply<Sight | null>) => void} take
 * @returns {() => void} Hangs up.
 */
export function watch(caller, take) {
  let [line, isWanted, timer] = [new AbortController(), true, 0];
  const drop = () => line.abort();
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(drop, SILENCE_MS);
  };
  const listen = async () => {
    expectMore();
    const { body } = await post(
      "table/watch",
      JSON.stringify({ ...caller, language }),
      line.signal,
    );
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", part; (part = (await reader?.read())?.value); expectMore()) {
      const lines = (rest + part).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) take(JSON.parse(line.slice(5)));
    }
  };
  const keepUp = async () => {
    while (isWanted) {
      line = new AbortController();
      await listen().catch(
        (error) =>
          line.signal.aborted ||
          take(lost(error instanceof TypeError ? new Error(say.page_no_server) : error)),
      );
      if (!line.signal.aborted) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    clearTimeout(timer);
  };
  // A phone that slept may not know that its line is dead.
  const wake = () => document.hidden || drop();
  document.addEventListener("visibilitychange", wake);
  keepUp();
  return () => {
    isWanted = false;
    document.removeEventListener("visibilitychange", wake);
    drop();
  };
}
