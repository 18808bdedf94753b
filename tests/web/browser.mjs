// What the tests share: a server for build/web, Chromium, and a few things that a player does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { strToU8, zipSync } from "fflate";
import { chromium } from "playwright-core";
import sirv from "sirv";

/** The site is always served from a sub-path, with no compression and no special headers. */
const subPath = "/some/where";

/** A long page with a text field and two canvases, as a manual would have. */
const embeddingPage = `<!doctype html><title>A manual</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="../icon.svg">
<style>canvas { display: block; width: min(480px, 100%); aspect-ratio: 16 / 9 }</style>
<input><canvas></canvas><button>After</button><canvas></canvas><div style="height: 300vh"></div>`;

export const desktop = { viewport: { width: 960, height: 590 } };
export const phone = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
};
export const wideDesktop = { viewport: { width: 1280, height: 720 } };
export const uprightPhone = { ...phone, viewport: { width: 390, height: 664 } };

export async function startSite() {
  const files = sirv("build/web", { dev: true });
  const server = createServer((request, response) => {
    if (request.url === `${subPath}/manual/page.html`) {
      response.writeHead(200, { "Content-Type": "text/html" }).end(embeddingPage);
    } else if (request.url.startsWith(`${subPath}/`)) {
      request.url = request.url.slice(subPath.length);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}${subPath}/`;
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-gpu", "--enable-unsafe-swiftshader"],
  });

  return {
    url,
    /** Runs `use` with a new visitor. Any uncaught error or request outside the site is a failure. */
    async visit(device, use) {
      const context = await browser.newContext(device);
      context.setDefaultTimeout(180_000);
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("request", (request) => {
        if (!request.url().startsWith(url) && !request.url().startsWith("blob:")) {
          faults.push(`a request for ${request.url()}`);
        }
      });
      try {
        await use(await context.newPage(), context);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export async function frames(page, count) {
  await page.evaluate(async (left) => {
    while (left-- > 0) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/** Calls `check` until it gives something true, and returns that. */
export async function eventually(check) {
  for (let tries = 0; tries < 600; ++tries) {
    const result = await check();
    if (result) {
      return result;
    }
    await sleep(100);
  }
  assert.fail(`This never came true: ${check}`);
}

export const inMode = (page, mode) => page.waitForSelector(`body[data-mode=${mode}]`);

export async function openGame(page, site, query = "") {
  await page.goto(`${site.url}play/${query}`);
  await page.waitForSelector("#cover", { state: "hidden" });
}

/** Returns what had arrived when the title showed, and each value of the progress bar. */
export async function openGameAndMeasure(page, site) {
  await page.addInitScript(() => {
    window.progress = [];
    new MutationObserver(() => {
      window.progress.push(document.getElementById("progress").value);
      if (document.body.dataset.mode === "menu") {
        window.titleAt ??= performance.now();
      }
    }).observe(document, { subtree: true, attributeFilter: ["value", "data-mode"] });
  });
  await openGame(page, site);
  return page.evaluate(() => {
    const fetched = ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .filter((entry) => entry.responseEnd < window.titleAt);
    const bytes = fetched.reduce((sum, entry) => sum + entry.transferSize, 0);
    return { bytes, names: fetched.map(({ name }) => name), progress: window.progress };
  });
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 3);
  }
}

/** Saves a picture for a person to look at. */
export async function screenshot(page, name) {
  mkdirSync("build/web-screenshots", { recursive: true });
  await page.screenshot({ path: `build/web-screenshots/${name}.png` });
}

/** The files in IndexedDB, as text by their paths. Replays are given as empty. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("tractrix"));
    const files = await result(database.transaction("files").objectStore("files").getAll());
    database.close();
    const text = ({ path, bytes }) =>
      path.endsWith(".trx") ? "" : new TextDecoder().decode(bytes);
    return Object.fromEntries(files.map((file) => [file.path, text(file)]));
  });
}

export async function storedScores(page) {
  const table = (await storedFiles(page))["scores.toml"] ?? "";
  return [...table.matchAll(/^points = (\d+)/gm)].map((match) => Number(match[1]));
}

export function zipOf(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Drops a real file or folder on the page, as a file manager does. */
export async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
}

/** Clicks a button that opens the file chooser, and chooses a file. */
export async function choose(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Clicks a button that downloads a file. Returns its path and its bytes. */
export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  const path = await download.path();
  return { path, bytes: readFileSync(path) };
}

/** Opens a pack whose one section runs this Lua and then waits, and starts to play it. */
export async function playScript(page, script) {
  const pack = zipOf({
    "pack.toml": 'name = "Trial"\napi = 2\n[[stage]]\nname = "Trial"\nscript = "stage.lua"\n',
    "stage.lua": `section("trial", function() ${script}; wait(60000) end)`,
  });
  await choose(page, "#open", "trial.zip", pack);
  await inMode(page, "flying");
  await frames(page, 10);
}

export const playForPoints = (page, points) => playScript(page, `ship.score = ${points}`);

/** Plays a pack whose score tells what the ship has done. `trackedShip` reads that from the replay. */
export const playShipTracker = (page) =>
  playScript(
    page,
    `local x, bombs = ship.x, ship.bombs
     while true do ship.score = math.floor(ship.x - x) + 1000 * (bombs - ship.bombs); wait(1) end`,
  );

export async function trackedShip(page) {
  const { score } = verifyOnDesktop((await downloadFrom(page, "#save-replay")).path);
  return { moved: score % 1000, bombed: Math.floor(score / 1000) };
}

/** Pauses, and chooses "Back to the menu". That enters the score. */
export async function leaveGame(page) {
  await press(page, "Escape", "ArrowUp", "Enter");
}

export function verifyOnDesktop(path) {
  const game = process.env.DESKTOP_GAME || "build/release/tractrix";
  return JSON.parse(execFileSync(game, ["replay", "--verify", path]));
}

/** A real touch screen's events. Each takes the fingers that are down, as `[x, y]`. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  const send = async (type, fingers) => {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await frames(page, 2);
  };
  return {
    down: (...fingers) => send("touchStart", fingers),
    move: (...fingers) => send("touchMove", fingers),
    up: () => send("touchEnd", []),
  };
}

/** Where a point of the game's 960×540 picture is in the page. */
export async function pointOn(canvas, x, y) {
  const box = await canvas.boundingBox();
  return [box.x + (x * box.width) / 960, box.y + (y * box.height) / 540];
}
