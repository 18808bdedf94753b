// The game's own page, as a player uses it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

/** Keeps the game's AudioContext, and passes what it plays through an analyser. */
function listenToSound() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    window.sound = new AnalyserNode(this.context);
    connect.call(this, window.sound);
    return connect.call(this, target);
  };
}

function isSounding() {
  const samples = new Float32Array(2048);
  window.sound.getFloatTimeDomainData(samples);
  return samples.some((sample) => Math.abs(sample) > 0.01);
}

/** Headless Chromium never hides a tab, so this does what the browser would. */
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}

test("the title needs under 4 MB, shows progress, and the music follows it", (t) =>
  site.visit(web.desktop, async (page) => {
    const { bytes, progress } = await web.openGameAndMeasure(page, site);
    t.diagnostic(`${bytes} bytes before the title`);
    assert.ok(bytes > 1e6 && bytes < 4e6);
    assert.ok(progress.some((fraction) => fraction > 0 && fraction < 1));
    assert.equal(progress.at(-1), 1);
    await page.waitForFunction(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.includes("waves-ogg")),
    );
    await web.frames(page, 30);
    await web.screenshot(page, "title");
  }));

test("a game played by keys leaves a score that survives a reload, and a replay that the desktop verifies", () =>
  site.visit(web.desktop, async (page) => {
    await web.openGame(page, site);
    await web.press(page, "ArrowDown", "Enter", "Enter");
    await web.inMode(page, "flying");
    await page.keyboard.down("z");
    let replay;
    await web.eventually(async () => {
      for (const key of ["ArrowUp", "ArrowDown", "ArrowDown", "ArrowUp"]) {
        await page.keyboard.press(key, { delay: 400 });
        await page.keyboard.press("Enter"); // For any dialogue.
      }
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.dispatchEvent("#save-replay", "click"), // A real click would pause the game.
      ]);
      replay = web.verifyOnDesktop(await download.path());
      return replay.kills > 0;
    });
    await web.screenshot(page, "play");
    await page.keyboard.up("z");
    await web.leaveGame(page);
    const [score] = await web.eventually(async () => {
      const scores = await web.storedScores(page);
      return scores.length > 0 && scores;
    });

    await web.openGame(page, site);
    const kept = await web.downloadFrom(page, "#save-replay");
    assert.equal(web.verifyOnDesktop(kept.path).score, score);
    assert.ok(score >= replay.score && score > 0);
    await web.press(page, "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
    await web.screenshot(page, "scores");
  }));

test("the released replays give the same results as on the desktop", () =>
  site.visit(web.desktop, async (page) => {
    await page.goto(`${site.url}manual/page.html`);
    const folder = "tests/replays/0.1.0";
    const names = readdirSync(folder).filter((name) => name.endsWith(".trx"));
    assert.ok(names.length >= 7);
    for (const name of names) {
      const { output, errors } = await page.evaluate(
        async (base64) => {
          const { runCommand } = await import("../engine/tractrix.js");
          const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
          const { output, errors } = await runCommand(["replay", "--verify", "a"], { a: bytes });
          return { output, errors };
        },
        readFileSync(`${folder}/${name}`, "base64"),
      );
      assert.deepEqual(errors, []);
      const result = JSON.parse(output[0]);
      const released = JSON.parse(readFileSync(`${folder}/${name.replace(".trx", ".json")}`));
      assert.deepEqual(result, { ...result, ...released }, name);
    }
  }));

test("sound starts with the first key, and a hidden tab is silent, paused and saved", () =>
  site.visit(web.desktop, async (page) => {
    await page.addInitScript(listenToSound);
    await web.openGame(page, site);
    await web.press(page, "Shift", "a");
    await page.waitForFunction(isSounding);

    await web.playForPoints(page, 100);
    await page.evaluate(setHidden, true);
    await page.waitForFunction(() => window.sound.context.state === "suspended");
    await web.eventually(async () =>
      Object.keys(await web.storedFiles(page)).some((path) => path.startsWith("replays/recent/")),
    );
    await page.evaluate(setHidden, false);
    await web.inMode(page, "menu");
    await page.waitForFunction(() => window.sound.context.state === "running");
  }));

test("a pad works the menus and flies the ship", () =>
  site.visit(web.desktop, async (page) => {
    await page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const about = { id: "Standard pad", index: 0, connected: true, mapping: "standard" };
      window.pad = { ...about, buttons, axes: [0, 0, 0, 0], timestamp: 0 };
      navigator.getGamepads = () => [{ ...window.pad, timestamp: performance.now() }];
    });
    const push = async (button) => {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([index, down]) => (window.pad.buttons[index] = { pressed: down, value: Number(down) }),
          [button, pressed],
        );
        await web.frames(page, 4);
      }
    };
    await web.openGame(page, site);
    await web.playShipTracker(page);
    // SDL takes an axis's first value for its resting place, so the stick moves as a real one does.
    for (const tilt of [0.05, 0.5, 1]) {
      await page.evaluate((x) => (window.pad.axes = [x, 0, 0, 0]), tilt);
      await web.frames(page, 10);
    }
    await push(9); // Start
    await web.inMode(page, "menu");
    await page.evaluate(() => (window.pad.axes = [0, 0, 0, 0]));
    assert.ok((await web.trackedShip(page)).moved > 50);
    await push(0); // A, on "Resume"
    await web.inMode(page, "flying");
  }));

test("full screen comes from Alt+Enter or the button, and the game's setting follows it", () =>
  site.visit(web.desktop, async (page) => {
    const setting = (value) =>
      web.eventually(async () =>
        (await web.storedFiles(page))["settings.toml"]?.includes(`fullscreen = ${value}`),
      );
    await web.openGame(page, site);
    await web.press(page, "Alt+Enter");
    await page.waitForFunction(() => document.fullscreenElement);
    await setting(true);
    await page.evaluate(() => document.exitFullscreen());
    await setting(false);
    await page.click("#fullscreen");
    await setting(true);
  }));

test("a dropped replay is shown, and a dropped mod is installed for good", () =>
  site.visit(web.desktop, async (page) => {
    await web.openGame(page, site);
    await web.drop(page, `${process.cwd()}/tests/replays/0.1.0/stage-2.trx`);
    await web.inMode(page, "watching");
    await web.drop(page, `${process.cwd()}/assets/mods/comet`);
    const files = await web.eventually(async () => {
      const stored = await web.storedFiles(page);
      return /comet/i.test(stored["mods.toml"]) && stored;
    });
    assert.equal(files["mods/comet/main.lua"], readFileSync("assets/mods/comet/main.lua", "utf8"));
  }));

test("on a phone, menus work by touch, dragging flies the ship, and a button bombs", () =>
  site.visit(web.phone, async (page) => {
    await web.openGame(page, site);
    const canvas = page.locator("canvas");
    await page.tap("#show-tools");
    await web.playShipTracker(page);
    const touch = await web.touchScreen(page);
    await touch.down(await web.pointOn(canvas, 500, 400));
    await touch.move(await web.pointOn(canvas, 600, 400));
    await touch.move(await web.pointOn(canvas, 700, 400));
    await web.frames(page, 60);
    await touch.up();
    await page.tap("[data-action=bomb]");
    await web.frames(page, 5);
    await page.tap("[data-action=pause]");
    await web.inMode(page, "menu");
    await page.tap("#show-tools");
    const ship = await web.trackedShip(page);
    assert.ok(Math.abs(ship.moved - 200) <= 5, `it moved ${ship.moved}`);
    assert.equal(ship.bombed, 1);

    for (const action of ["up", "confirm"]) {
      await page.tap(`[data-action=${action}]`);
      await web.frames(page, 5);
    }
    await web.screenshot(page, "phone-title");
    await page.touchscreen.tap(...(await web.pointOn(canvas, 150, 105))); // Tutorial
    await web.inMode(page, "flying");
    await web.frames(page, 90);
    await web.screenshot(page, "phone-play");
    await page.setViewportSize({ width: 390, height: 740 });
    await web.frames(page, 60);
    await web.screenshot(page, "phone-upright");
  }));

test("Quit leaves a button that starts the game again", () =>
  site.visit(web.desktop, async (page) => {
    await web.openGame(page, site);
    await web.press(page, "ArrowUp", "Enter");
    await page.getByRole("button", { name: "Play again" }).click();
    await web.inMode(page, "menu");
  }));
