// The mod playground.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

const manifest = (name) =>
  `name = '${name}'\napi = 2\n[[stage]]\nname = "One"\nscript = "stage.lua"`;
const stage = (body) => `section("calm", function()\n${body}\nwait(60000)\nend)`;
const packed = (files) => gzipSync(JSON.stringify(Object.entries(files))).toString("base64url");

const statusIs = (page, pattern) => page.locator("#status", { hasText: pattern }).textContent();
const noticeIs = (page, pattern) => page.locator("#notice:visible", { hasText: pattern }).waitFor();
const editorHas = (page, text) => page.locator(".cm-content", { hasText: text }).waitFor();
const ownPacks = (page) => page.locator("option[value^=mine]");

async function open(page, hash = "") {
  await page.goto(`${site.url}mod/${hash}`);
  await statusIs(page, /^loaded/);
}

/** For tests that do not need the game, which is the slow part. */
async function openEditorOnly(page, hash = "") {
  await page.route(/program-/, (route) => route.abort());
  await page.goto(`${site.url}mod/${hash}`);
  await statusIs(page, /could not be downloaded/);
}

async function replaceText(page, text) {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(text);
}

/** The red, green and blue at the middle of the game. */
const middlePixel = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
    return data.slice(0, 3).join();
  });
const filled = (colour) =>
  stage(`hud(function(h) h:rect(400, 200, 160, 140, { colour = "${colour}" }) end)`);

test("an edit shows at the same moment, a mistake on its line, and the desktop plays the zip", () =>
  site.visit(web.wideDesktop, async (page) => {
    await open(page);
    await web.frames(page, 150);
    await web.screenshot(page, "playground-desktop");
    await page.click("canvas");
    await web.frames(page, 5);
    await replaceText(page, filled("#ff0000"));
    await web.eventually(async () => (await middlePixel(page)) === "255,0,0");
    const moment = async () => Number(/tick (\d+)/.exec(await statusIs(page, /^reloaded/))[1]);
    const before = await moment();
    assert.ok(before > 50);

    await replaceText(page, stage("\n  wiat(1)"));
    assert.equal(await page.textContent(".cm-lintRange-error"), "wiat(1)");
    assert.match(await page.textContent("#error"), /^stage\.lua:3: .*wiat/);
    await page.click("#files >> text=pack.toml");
    await page.click("#error");
    assert.equal(await page.textContent(".cm-activeLine"), "  wiat(1)");
    await web.screenshot(page, "playground-error");
    // A mistake that is still there after another edit is still shown.
    await page.keyboard.type(" ");
    await page.keyboard.press("Control+s");
    await page.waitForSelector(".cm-lintRange-error");

    await replaceText(page, `ship.score = 4321 -- 弾幕\n${filled("#00ff00")}`);
    await web.eventually(async () => (await middlePixel(page)) === "0,255,0");
    assert.equal(await moment(), before);
    assert.equal(await page.isVisible("#error"), false);

    const { path } = await web.downloadFrom(page, "#download");
    const played = execFileSync("build/release/tractrix", ["sim", "--pack", path, "--ticks", "9"]);
    assert.equal(JSON.parse(played).score, 4321);

    await page.reload();
    await editorHas(page, "4321 -- 弾幕");
    await statusIs(page, /^loaded/);
    await web.eventually(async () => (await middlePixel(page)) === "0,255,0");
  }));

test("every example starts, and a ship is flown by whoever edits it", () =>
  site.visit(web.uprightPhone, async (page) => {
    await open(page);
    await web.frames(page, 60);
    await web.screenshot(page, "playground-phone");
    for (const id of ["new-mutator", "new-ship", ...readdirSync("assets/mods")]) {
      await page.selectOption("#packs", `example=${id}`);
      await page.waitForURL(new RegExp(`${id}$`));
      await statusIs(page, /^loaded/);
      assert.equal(await page.textContent("#error"), "", id);
    }
    await page.selectOption("#packs", "example=new-ship");
    await editorHas(page, "Arrow");
    await replaceText(page, 'player_ship { id = "dart", weapon = function() error("fired") end }');
    await web.eventually(async () => {
      await page.locator("canvas").press("z", { delay: 100 });
      return /fired/.test(await page.textContent("#error"));
    });
  }));

test("the editor completes and explains the API, and Tab leaves it", () =>
  site.visit(web.desktop, async (page) => {
    await openEditorOnly(page);
    for (const [text, expected] of [
      ["wait_cl", "wait_clear(patience?: number): boolean"],
      ["e:liss", "lissajous(spec: LissajousSpec)"],
      ["enemy { hp = 3, armo", "armoured: boolean"],
      ["e:fire(dart, { rin", "ring: integer"],
      ['on("enemy_ki', "enemy_killed(e: Enemy, p: Ship)"],
      ["tuning.options.reel_l", "reel_leash: 14"],
      ["local pellet\npell", "pellet"],
    ]) {
      await replaceText(page, text);
      await page.keyboard.press("Control+Space");
      await page.locator("li[role=option][aria-selected]", { hasText: expected }).waitFor();
    }
    await replaceText(page, "wait (1)");
    await page.hover(".cm-line", { position: { x: 20, y: 8 } });
    assert.match(await page.textContent(".lua-help"), /Pauses this task/);
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.closest("#editor")), null);
  }));

test("the editor knows every function and field that the annotations have", () => {
  const folder = "assets/template/.lua-api";
  const text = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`));
  const declared = text.join("\n").matchAll(/^(?:function (?:\w+:)?|---@field |(?=\w+ = ))(\w+)/gm);
  const { api } = JSON.parse(readFileSync("build/web-program/playground.json"));
  const missing = [...declared].filter(([, name]) => !api.some((entry) => entry.name === name));
  assert.deepEqual(
    missing.map(([, name]) => name),
    [],
  );
});

test("neither an example, a link nor another tab overwrites the visitor's work", () =>
  site.visit(web.desktop, async (page, context) => {
    await openEditorOnly(page);
    await replaceText(page, "-- first");
    await page.waitForURL(/mine=/);
    const first = page.url();
    await page.selectOption("#packs", "example=new-stage");
    await editorHas(page, "kite");
    await replaceText(page, "-- from the example");
    await page.click("#share");
    const link = await page.inputValue("#link");

    const other = await context.newPage();
    await openEditorOnly(other, new URL(link).hash);
    await editorHas(other, "-- from the example");
    await replaceText(other, "-- from the link");
    await other.goto(first);
    await editorHas(other, "-- first");
    await page.keyboard.press("Escape");
    await page.goto(first);
    await editorHas(page, "-- first");
    await replaceText(other, "-- other tab");
    await page.waitForFunction(() => Object.values(localStorage).join().includes("other tab"));
    await replaceText(page, "-- this tab");
    await noticeIs(page, /separate copy/);

    await page.reload();
    await editorHas(page, "-- this tab");
    assert.equal(await ownPacks(page).count(), 4);
    for (const [index, text] of ["other tab", "from the link", "from the example"].entries()) {
      await page.selectOption("#packs", { index: index + 1 });
      await editorHas(page, text);
    }
  }));

test("files are added, renamed and deleted, and a bad path is refused", () =>
  site.visit(web.desktop, async (page) => {
    await openEditorOnly(page);
    const choose = async (button, answer) => {
      page.once("dialog", (dialog) => dialog.accept(answer ?? dialog.defaultValue()));
      await page.click("text=Files…");
      await page.click(button);
    };
    await choose("#new-file", "looks/蛾 1.svg");
    await editorHas(page, "<circle");
    await choose("#rename-file", "Stage.lua");
    await noticeIs(page, /clashes with "stage.lua"/);
    await choose("#rename-file", "looks/moth.svg");
    await page.click("#files >> text=kite");
    await choose("#delete-file");
    const chooser = page.waitForEvent("filechooser");
    await choose("#upload-file");
    await (await chooser).setFiles("assets/mods/pixel_garden/looks/shot.png");
    await editorHas(page, "cannot be edited");
    await page.reload();
    await editorHas(page, "kite");
    const names = await page.locator("#files button").allTextContents();
    assert.deepEqual(names, ["pack.toml", "stage.lua", "looks/moth.svg", "looks/shot.png"]);
    await choose("#delete-pack");
    await page.waitForURL(/example=new-stage/);
    assert.equal(await ownPacks(page).count(), 0);
  }));

test("storage that is full or blocked is reported, and the work lasts until the tab closes", async () => {
  const fill = () => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  };
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  for (const spoil of [fill, block]) {
    await site.visit(web.desktop, async (page) => {
      await page.addInitScript(spoil);
      await openEditorOnly(page);
      await replaceText(page, "-- precious");
      await page.waitForSelector("#unsaved");
      await page.selectOption("#packs", "example=comet");
      await editorHas(page, "comet");
      await page.selectOption("#packs", { index: 0 });
      await editorHas(page, "-- precious");
    });
  }
});

test("a shared pack's markup stays text, its art runs and fetches nothing, and it stores nothing", () =>
  site.visit(web.desktop, async (page) => {
    const markup = "<img src=trap onerror=alert(1)>";
    const art = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90" onload="alert(1)">
      <script>alert(1)</script><style>@import url(${site.url}trap);</style>
      <image href="${site.url}trap" width="9" height="9"/><rect width="90" height="90" fill="#0f0"/></svg>`;
    const script = 'storage.mark = 1; hud(function(h) h:sprite(480, 270, "blob") end)';
    const files = { "pack.toml": manifest(markup), "looks/blob.svg": art };
    const heard = [];
    page.on("dialog", (dialog) => heard.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.url().endsWith("/trap") && heard.push(request.url()));

    await open(page, `#shared=${packed({ ...files, "stage.lua": stage(script) })}`);
    await web.eventually(async () => (await middlePixel(page)) === "0,255,0");
    assert.equal(await page.textContent("option:checked"), markup);
    await page.goto(
      `${site.url}mod/#shared=${packed({ ...files, "stage.lua": `error("${markup}")` })}`,
    );
    await page.locator("#error", { hasText: markup }).waitFor();
    await page.hover(".cm-lint-marker");
    assert.ok((await page.textContent(".cm-diagnostic")).includes(markup));
    assert.deepEqual(heard, []);
    const stored = await page.evaluate(async () => [
      localStorage.length,
      await indexedDB.databases(),
    ]);
    assert.deepEqual(stored, [0, []]);
  }));

test("a link that is damaged, too large or has a bad path is refused, with the reason", () =>
  site.visit(web.desktop, async (page) => {
    await openEditorOnly(page);
    const good = { "pack.toml": manifest("A") };
    for (const [text, reason] of [
      [packed(good).slice(0, -9), /damaged/],
      [packed({ ...good, "a.lua": " ".repeat(9e6) }), /too large/],
      [packed({ ...good, "../data/scores.toml": "" }), /scores.toml" is not a usable path/],
      ["A".repeat(16_001), /too large/],
      [packed({ ...good, "pack.toml/a": "" }), /clashes/],
      [packed({ "a.lua": "" }), /no pack.toml/],
      [packed({ "a.lua": 1 }), /not a pack/],
    ]) {
      await page.goto(`${site.url}mod/#shared=${text}`);
      await noticeIs(page, reason);
      await page.waitForURL(/example=new-stage/);
    }
    await page.selectOption("#packs", "example=pixel_garden");
    await page.waitForURL(/pixel_garden/);
    await page.click("#share");
    await noticeIs(page, /too large/);
  }));
