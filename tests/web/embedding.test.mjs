// engine/tractrix.js in some other page: lessons, and `mod dev`.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

/** Starts a game on one of the page's canvases. Its errors and output gather in `window.heard`. */
async function embed(page, index, options) {
  if (page.url() === "about:blank") {
    await page.goto(`${site.url}manual/page.html`);
  }
  await page.evaluate(
    async ([index, options]) => {
      const { startGame } = await import("../engine/tractrix.js");
      window.heard = [];
      window.game = await startGame({
        ...options,
        canvas: document.querySelectorAll("canvas")[index],
        onError: (error) => window.heard.push(error),
        onOutput: (line) => window.heard.push(line),
      });
    },
    [index, options],
  );
  return page.locator("canvas").nth(index);
}

/** Its second preset has a handle that stands still at (520, 100). */
const stillLesson = { args: ["lesson", "aim", "--preset", "2"], sound: false };
const [from, to] = [
  [520, 100],
  [130, 400],
];

/** Whether anything bright is drawn near a point of the picture. */
const hasHandle = (canvas, [x, y]) =>
  canvas.evaluate(
    (element, [x, y]) => {
      const area = [x - 16, y - 16, 32, 32].map((length) => (length * element.width) / 960);
      const { data } = element.getContext("2d").getImageData(...area);
      return data.some((value, index) => index % 4 < 3 && value > 180);
    },
    [x, y],
  );

test("a lesson's handle follows the mouse, and the page keeps its keys, its wheel and its title", () =>
  site.visit(web.desktop, async (page) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const first = await embed(page, 0, stillLesson);
    const second = await embed(page, 1, stillLesson);
    assert.ok((await hasHandle(first, from)) && !(await hasHandle(first, to)));

    await page.locator("input").pressSequentially("] p");
    assert.equal(await page.inputValue("input"), "] p");
    await web.frames(page, 3);
    assert.ok(await hasHandle(first, from), "the lesson took keys that were not for it");

    await page.mouse.move(...(await web.pointOn(first, ...from)));
    await page.mouse.down();
    await web.frames(page, 3);
    await page.mouse.move(...(await web.pointOn(first, ...to)));
    await web.frames(page, 3);
    await page.mouse.up();
    assert.ok(await hasHandle(first, to), "the handle did not move");
    assert.ok(!(await hasHandle(second, to)), "the other lesson changed");
    await web.screenshot(page, "lessons");

    await web.press(page, "PageDown");
    assert.equal(await page.evaluate(() => scrollY), 0);
    await web.press(page, "Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "After");
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await page.title(), "A manual");
    assert.equal(requests.filter((url) => /(program|assets|sounds|ogg)-/.test(url)).length, 2);
  }));

test("a lesson's handle follows a finger", () =>
  site.visit(web.phone, async (page) => {
    const canvas = await embed(page, 0, stillLesson);
    assert.ok(!(await hasHandle(canvas, to)));
    const touch = await web.touchScreen(page);
    await touch.down(await web.pointOn(canvas, ...from));
    await touch.move(await web.pointOn(canvas, ...to));
    await touch.up();
    assert.ok(await hasHandle(canvas, to), "the handle did not move");
  }));

test("wrong arguments are refused with the game's own message", () =>
  site.visit(web.desktop, (page) =>
    assert.rejects(embed(page, 0, { args: ["lesson", "lesh"] }), /did you mean "leash"/),
  ));

test("mod dev reloads at the same moment, and gives each mistake with its file and line", () =>
  site.visit(web.desktop, async (page) => {
    const manifest = 'name = "Mine"\napi = 2\n[[stage]]\nname = "One"\nscript = "stage.lua"\n';
    const stage = (body) => `section("calm", function()\n${body}\nwait(60000)\nend)`;
    const reload = async (script, more = {}) => {
      await page.evaluate(
        (files) => {
          window.heard = [];
          window.game.reload(files);
        },
        { "mine/pack.toml": manifest, "mine/stage.lua": script, ...more },
      );
      return (await page.waitForFunction(() => window.heard[0])).jsonValue();
    };
    const files = { "mine/pack.toml": manifest, "mine/stage.lua": stage("") };
    await embed(page, 0, { args: ["mod", "dev", "mine"], files });
    await web.frames(page, 60);

    const mistake = await reload(stage("\nwiat(1)"));
    assert.deepEqual([mistake.file, mistake.line], ["mine/stage.lua", 3]);
    assert.match(mistake.message, /wiat/);
    assert.match((await reload(stage("while true do end"))).message, /too much work/);
    // Each of these comparisons is one instruction, so only the watchdog's clock can stop them.
    const slow = 'local a, b = ("x"):rep(60000), ("x"):rep(60000); while a <= b do end';
    assert.match((await reload(stage(slow))).message, /too much work/);
    const deep = 'local function f() return (("x"):gsub(".", f)) end f()';
    assert.match((await reload(stage(deep))).message, /stack|deep|itself/);

    // A script in UTF-16, and art that needs all of SVG and a font that is downloaded late.
    const art = `<svg viewBox="0 0 90 90"><filter id="f"><feGaussianBlur stdDeviation="5"/></filter>
      <circle id="c" cx="30" cy="45" r="20" fill="hotpink" filter="url(#f)"/><use href="#c" x="30"/></svg>`;
    const script = stage('enemy { name = "blob", hp = 999 }(600, 200); caption("鰯", 6000)');
    const font = page.waitForResponse(/Mplus1-Medium/);
    const bytes = new Uint8Array(Buffer.from(`\ufeff${script}`, "utf16le"));
    const line = await reload(bytes, { "mine/looks/blob.svg": art });
    assert.ok(Number(/^reloaded.*\(tick (\d+)\)/.exec(line)[1]) >= 50, line);
    await (await font).finished();
    await web.frames(page, 60);
    await web.screenshot(page, "mod-dev");
    assert.deepEqual(await page.evaluate(() => window.heard), [line]);
  }));
