// The two ways in which the page is delivered, each on a loopback port of its own.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

// The tests read English. The commands and the browsers that they start inherit this.
Object.assign(process.env, { LANGUAGE: "en", LC_ALL: "C.UTF-8" });

const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY = process.env.WHODUNIT ?? join(ROOT, "target/release/whodunit");
const FOLDER = process.env.WHODUNIT_PAGE ?? join(ROOT, "target/page");
const SUB_PATH = "/games/whodunit/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** What the command line prints for these arguments. */
export function whodunit(args, input) {
  const { status, stdout, stderr } = spawnSync(BINARY, args, { input, encoding: "utf8" });
  if (status !== 0) throw new Error(`whodunit ${args.join(" ")}: ${stderr}`);
  return stdout;
}

/** Whatever address the link has, the tests go to loopback. */
export async function served(...flags) {
  const stdio = ["ignore", "pipe", "ignore"];
  const server = spawn(BINARY, ["serve", "--port", "0", ...flags], { stdio });
  const [line] = await once(createInterface(server.stdout), "line");
  return { url: `http://127.0.0.1${line.match(/:\d+\/\S*/)[0]}`, stop: () => server.kill() };
}

/** A plain file host with the page under a sub-path. `rewrite` may change or delay a file. */
export async function hosted(rewrite = (_, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const bytes = await readFile(join(FOLDER, name)).catch(() => null);
    if (!bytes || !pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)], "Cache-Control": "no-store" });
    response.end(await rewrite(name, bytes));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop: () => server.close().closeAllConnections(),
  };
}
