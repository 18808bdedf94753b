// The game and its page in Japanese: the choice of language, the fonts, and typing with an IME.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

/** Gives the Japanese and Chinese fonts that the page has asked for so far. */
function watchFonts(page) {
  const fonts = [];
  page.on("request", (request) =>
    fonts.push(...(/Mplus1-[A-Za-z]+|wqy/.exec(request.url()) ?? [])),
  );
  return fonts;
}

test("a Japanese browser gets Japanese and the font's subset, and a name can be typed with an IME", (t) =>
  site.visit(web.desktop, async (page, context) => {
    // The game has no French, so the second choice counts.
    await page.addInitScript(() => {
      Object.defineProperty(navigator, "languages", { value: ["fr-FR", "ja-JP", "en"] });
    });
    const fonts = watchFonts(page);
    const { bytes, names } = await web.openGameAndMeasure(page, site);
    t.diagnostic(`${bytes} bytes before the title`);
    assert.ok(bytes < 4e6);
    assert.ok(names.some((name) => name.includes("Mplus1-Subset")));
    assert.equal(await page.textContent("#export"), "セーブを書き出す");
    await page.click("#save-replay");
    await page.getByText("リプレイはまだありません").waitFor();
    await web.screenshot(page, "title-ja");

    const field = page.locator("input");
    await web.playScript(page, "ship.score = 500; wait(90); do return end");
    assert.equal(await field.count(), 0, "the IME is on during play");
    await web.inMode(page, "menu");
    await web.eventually(async () => {
      await web.press(page, "Enter");
      return field.count();
    });
    assert.deepEqual(fonts, ["Mplus1-Subset"]);

    const session = await context.newCDPSession(page);
    await web.press(page, "z", "q", "Backspace");
    const composition = { text: "いわし", selectionStart: 3, selectionEnd: 3 };
    await session.send("Input.imeSetComposition", composition);
    await web.press(page, "Escape"); // This is the IME's, and must not close the screen.
    await web.screenshot(page, "ime");
    await session.send("Input.insertText", { text: "鰯" }); // No translation has this character.
    await web.eventually(() => fonts.length > 1);
    await web.press(page, "Enter");
    await web.eventually(async () => (await web.storedFiles(page))["scores.toml"]?.includes("Z鰯"));
    assert.deepEqual(fonts, ["Mplus1-Subset", "Mplus1-Medium"]);
    assert.equal(await field.count(), 0);
    assert.equal(await page.evaluate(() => document.activeElement.id), "game");
  }));

test("an English browser gets no Japanese glyphs until the setting changes, and the page follows it", () =>
  site.visit({ ...web.desktop, locale: "en-GB" }, async (page) => {
    const fonts = watchFonts(page);
    const lastPrefetch = page.waitForResponse(/waves-ogg/);
    await web.openGame(page, site);
    await web.press(page, "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowRight");
    await lastPrefetch;
    assert.deepEqual(fonts, []);
    assert.equal(await page.textContent("#export"), "Export saves");

    await web.press(page, "ArrowRight");
    await page.waitForSelector("html[lang=ja]");
    assert.equal(await page.textContent("#export"), "セーブを書き出す");
    await web.eventually(() => fonts.length > 0);
    assert.deepEqual(fonts, ["Mplus1-Subset"]);
  }));
