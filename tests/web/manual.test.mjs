// The front page, the manual, and the lessons in its pages.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

const pageText = (name) => readFileSync(`build/web/${name}`, "utf8");

test("every link on the site leads to a file and an anchor that the site has", () => {
  const top = pathToFileURL("build/web/").href;
  const pages = readdirSync("build/web", { recursive: true }).filter((name) =>
    /\.html$/.test(name),
  );
  const broken = [];
  for (const name of pages) {
    const tags = pageText(name).matchAll(/<(\w+) [^<>]*?\b(?:href|src)="([^"]*)"/g);
    for (const [, tag, link] of tags) {
      const url = new URL(link, top + name);
      if (tag === "a" && url.protocol === "https:") {
        continue;
      }
      const anchor = `id="${decodeURIComponent(url.hash.slice(1))}"`;
      const exists = url.href.startsWith(top) && existsSync(fileURLToPath(url));
      if (!exists || (url.hash && !readFileSync(fileURLToPath(url), "utf8").includes(anchor))) {
        broken.push(`${name}: ${link}`);
      }
    }
  }
  assert.ok(pages.length > 100);
  assert.deepEqual(broken, []);
});

test("each lesson's page has its diagram, and each translated page has its language", () => {
  const pages = readdirSync("docs", { recursive: true }).filter((name) => name.endsWith(".md"));
  for (const name of pages) {
    const html = pageText(`manual/${name.replace("README", "index").replace(/md$/, "html")}`);
    const lesson = /lessons\/(?!tour)(.*)\.md/.exec(name)?.[1].replace("README", "leash");
    assert.equal(/data-lesson="(.*?)"/.exec(html)?.[1], lesson, name);
    assert.equal(/<html lang="(\w+)"/.exec(html)[1], name.startsWith("ja/") ? "ja" : "en", name);
  }
});

for (const [name, device] of Object.entries({
  desktop: web.wideDesktop,
  phone: web.uprightPhone,
})) {
  test(`the front page fits one screen of a ${name}, and leads to the lessons`, () =>
    site.visit(device, async (page) => {
      await page.goto(site.url);
      await web.screenshot(page, `front-${name}`);
      const size = () => [document.body.scrollWidth, document.body.scrollHeight];
      assert.deepEqual(await page.evaluate(size), Object.values(device.viewport));
      assert.deepEqual(await page.locator("nav strong").allTextContents(), [
        "Play",
        "Learn",
        "Mod",
      ]);
      await page.click("text=Learn");
      await page.waitForSelector("h1:has-text('Lessons')");
      assert.equal((await page.evaluate(size))[0], device.viewport.width);
    }));
}

test("the keyboard alone searches and opens an answer, and an excerpt leads to its file", () =>
  site.visit({ ...web.desktop, reducedMotion: "reduce" }, async (page) => {
    await page.goto(`${site.url}manual/course/05-shots.html`);
    await page.locator("header label[for=__drawer]").press("Enter");
    assert.ok(await page.isChecked("#__drawer"));
    await page.keyboard.press("Enter");
    await page.keyboard.press("/");
    await page.waitForSelector(".md-search-result__meta:has-text('Type to start')");
    await page.keyboard.type("leash");
    await page.waitForSelector(".md-search-result__item:first-child a[href*='lessons/leash']");
    await page.keyboard.press("Enter");
    await page.waitForURL(/lessons\/leash/);

    await page.waitForSelector("button:has-text('Start the diagram')");
    assert.equal(await page.locator("canvas").count(), 0);
    await page.locator("article summary").first().press("Enter");
    assert.match(await page.innerText("details[open] p"), /24 ticks/);
    await page.locator(".excerpt a").press("Enter");
    await page.waitForSelector("h1:has-text('src/math/leash.hpp')");
    assert.match(await page.innerText("article"), /#pragma once/);
  }));

async function openLesson(page) {
  await page.goto(`${site.url}manual/lessons/aim.html`);
  await page.waitForSelector("figure[data-state=running]");
  return page.locator("canvas");
}

/** Whether a handle's ring is drawn round this point of the lesson. */
const hasHandleAt = (canvas, x, y) =>
  canvas.evaluate(
    (element, [x, y]) => {
      const copy = new OffscreenCanvas(960, 540).getContext("2d");
      copy.drawImage(element, 0, 0, 960, 540);
      const isLit = ([dx, dy]) =>
        copy.getImageData(x + dx - 2, y + dy - 2, 5, 5).data.some((v, i) => i % 4 === 0 && v > 80);
      return [-11, 11]
        .flatMap((dx) => [
          [dx, -11],
          [dx, 11],
        ])
        .every(isLit);
    },
    [x, y],
  );

// The second preset of the lesson on aiming stands still.
const secondPreset = [873, 415];
const handle = [520, 100];
const target = [150, 380];

test("a lesson in its page follows the mouse and the keys, and lets the focus and the page go", () =>
  site.visit(web.wideDesktop, async (page) => {
    const canvas = await openLesson(page);
    await page.mouse.click(...(await web.pointOn(canvas, ...secondPreset)), { delay: 100 });
    await web.eventually(() => hasHandleAt(canvas, ...handle));
    assert.equal(await hasHandleAt(canvas, ...target), false);
    await page.mouse.move(...(await web.pointOn(canvas, ...handle)));
    await page.mouse.down();
    await web.frames(page, 3);
    await page.mouse.move(...(await web.pointOn(canvas, ...target)));
    await web.eventually(() => hasHandleAt(canvas, ...target));
    await page.mouse.up();
    await web.screenshot(page, "lesson-desktop");

    await web.press(page, "r");
    await web.eventually(() => hasHandleAt(canvas, ...handle));
    await web.press(page, "p", "n", "s", "Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Enlarge");
    await page.mouse.wheel(0, 200);
    await page.waitForFunction(() => scrollY > 0);
  }));

test("a finger scrolls the page over a lesson, and drags its handle after a tap", () =>
  site.visit(web.uprightPhone, async (page) => {
    const canvas = await openLesson(page);
    await web.screenshot(page, "lesson-phone");
    const touch = await web.touchScreen(page);
    const drag = async (from, to) => {
      await touch.down(from);
      await touch.move([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
      await touch.move(to);
      await web.frames(page, 10); // A finger that lifts while it moves would fling the page.
      await touch.up();
    };
    await drag(await web.pointOn(canvas, 300, 400), await web.pointOn(canvas, 300, 250));
    await page.waitForFunction(() => scrollY > 0);

    await page.tap("figure img");
    await page.waitForSelector("figure.enlarged");
    await page.setViewportSize(web.phone.viewport);
    await web.frames(page, 10);
    await touch.down(await web.pointOn(canvas, ...secondPreset));
    await touch.up();
    await web.eventually(() => hasHandleAt(canvas, ...handle));
    assert.equal(await hasHandleAt(canvas, ...target), false);
    await drag(await web.pointOn(canvas, ...handle), await web.pointOn(canvas, ...target));
    await web.eventually(() => hasHandleAt(canvas, ...target));
    await web.screenshot(page, "lesson-phone-enlarged");
    await page.tap("figure button");
    await page.waitForSelector("figure:not(.enlarged)[data-lesson]");
  }));

test("a lesson that cannot be downloaded keeps its picture, and can be tried again", () =>
  site.visit(web.desktop, async (page) => {
    await page.route(/program-/, (route) => route.abort(), { times: 1 });
    await page.goto(`${site.url}manual/lessons/aim.html`);
    await page.waitForSelector("figcaption:has-text('could not run')");
    assert.ok(await page.isVisible("figure img"));
    await page.click("figure button");
    await page.waitForSelector("figure[data-state=running]");
  }));

test("a lesson's Japanese page runs it in Japanese", () =>
  site.visit(web.desktop, async (page) => {
    await page.goto(`${site.url}manual/lessons/aim.html`);
    // The game fetches this font only when it has such text to draw.
    await Promise.all([page.waitForResponse(/Mplus1-Subset/), page.click("a[hreflang=ja]")]);
    await page.waitForSelector("html[lang=ja] figure[data-state=running]");
  }));
