// Answers requests with the engine. src/lib.rs has the other side of the buffer.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} whodunit_buffer
 * @property {() => number} whodunit_respond
 */

let [given, taken] = ["", [""].values()];

/** What rules/unicode.rs in the cards crate imports, one letter at a time. */
const unicode = {
  give: (/** @type {number} */ letter) => (given += String.fromCodePoint(letter)),
  normalize(/** @type {number} */ form) {
    [given, taken] = ["", [...given.normalize(["NFC", "NFD", "NFKC"][form])].values()];
  },
  take: () => taken.next().value?.codePointAt(0) ?? -1,
};

const loaded = WebAssembly.instantiateStreaming(fetch("whodunit.wasm"), { unicode }).then(
  ({ instance }) => /** @type {Engine} */ (instance.exports),
);

/**
 * @param {Engine} engine
 * @param {string} request
 */
function respond(engine, request) {
  const buffer = (/** @type {number} */ length) => {
    // First, since it may grow the memory. Addresses past 2 GiB arrive as negative numbers.
    const address = engine.whodunit_buffer(length) >>> 0;
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(request);
  buffer(bytes.length).set(bytes);
  return new TextDecoder().decode(buffer(engine.whodunit_respond()));
}

// `reportError` reaches the page's error handler, which a rejected promise would not.
onmessage = ({ data }) =>
  loaded.then((engine) => postMessage(respond(engine, data))).catch(reportError);
