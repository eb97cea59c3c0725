// Three browsers behind one small interface, so that the same tests run in each.
//
// A browser has `open(screen)`, which gives a tab with empty storage, and `close()`. A tab has
// `goto`, `reload`, `run(source)`, `tap(x, y)`, `show()`, `sibling()` and `close()`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

export const BROWSER = process.env.BROWSER ?? "chromium";
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1280, height: 860 };

/** Otherwise every request is reported to the driver. */
const QUIET = { networkEnabled: false, issuesEnabled: false };

function program(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((path) => join(path, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH`);
  return found;
}

export function launch() {
  return { chromium, firefox, webkit }[BROWSER]();
}

/** The shell has no windows of its own to draw, so it starts sooner. */
async function chromium() {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    "--force-prefers-reduced-motion",
  ];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = process.env.CHROMIUM ?? program("chromium-headless-shell", "chromium");
  const browser = await puppeteer.launch({ executablePath, args, headless: "shell", ...QUIET });
  return puppet(browser, (screen) => screen);
}

async function firefox() {
  const executablePath = program("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, ...QUIET });
  return puppet(browser, ({ width, height }) => ({ width, height }));
}

function puppet(browser, supported) {
  const tabIn = async (context, screen, close) => {
    const [page, faults] = [await context.newPage(), []];
    await page.setViewport(screen);
    page.on("pageerror", (error) => faults.push(error.stack));
    return {
      page,
      faults,
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      run: (source) => page.evaluate(source),
      tap: (x, y) => (screen.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
      show: () => page.bringToFront(),
      sibling: () => tabIn(context, screen),
      close: close ?? (() => page.close()),
    };
  };
  return {
    async open(screen) {
      const context = await browser.createBrowserContext();
      return tabIn(context, supported(screen), () => context.close());
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks only classic WebDriver, needs a display, and has one session at a time. */
async function webkit() {
  const port = await freePort();
  // If the browser cannot start, the driver never answers, and only their stderr says why.
  const stdio = ["ignore", "ignore", "inherit"];
  const driver = spawn(program("WebKitWebDriver"), [`--port=${port}`], { stdio });
  const send = async (method, path, body) => {
    const options = { method, body: body && JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, options)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; !(await send("GET", "/status").catch(() => tries++ > 100));) await pause(100);

  const open = async ({ width, height }) => {
    const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    let current = await send("GET", `${session}/window`);
    const tab = async (handle, close) => {
      const show = async () => {
        if (current !== handle) await send("POST", `${session}/window`, { handle });
        current = handle;
      };
      const post = (path, body = {}) => show().then(() => send("POST", session + path, body));
      await post("/window/rect", { width, height: height + TOOLBAR });
      const click = (x, y) => [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return {
        faults: [],
        goto: (url) => post("/url", { url }),
        reload: () => post("/refresh"),
        run: (source) => post("/execute/sync", { script: `return ${source}`, args: [] }),
        tap: (x, y) =>
          post("/actions", { actions: [{ type: "pointer", id: "mouse", actions: click(x, y) }] }),
        show,
        sibling: async () => tab((await post("/window/new", { type: "window" })).handle),
        close: close ?? (() => show().then(() => send("DELETE", `${session}/window`))),
      };
    };
    return tab(current, () => send("DELETE", session));
  };
  return { open, close: () => driver.kill() };
}

const TOOLBAR = 40;
