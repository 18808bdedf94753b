// Whatever goes wrong, the page says so or recovers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

test("a download that fails, is missing or is damaged gets a message and another try", () =>
  site.visit(web.desktop, async (page) => {
    const cutShort = async (route) => {
      const body = await (await route.fetch()).body();
      await route.fulfill({ body: body.subarray(0, body.length / 2) });
    };
    for (const [files, fail] of [
      ["**/play.js", (route) => route.abort()],
      ["**/program-*", (route) => route.fulfill({ status: 404 })],
      ["**/assets-*", cutShort],
    ]) {
      await page.unrouteAll();
      await page.route(files, fail);
      await page.goto(`${site.url}play/`);
      await page.getByText("could not be downloaded").waitFor();
    }
    await web.screenshot(page, "failed-download");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Try again" }).click();
    await web.inMode(page, "menu");
  }));

test("the game goes on without its music, and fetches it when it can", () =>
  site.visit(web.desktop, async (page) => {
    await page.route("**/title-ogg-*", (route) => route.abort());
    await web.openGame(page, site);
    const notice = page.getByText("will keep trying");
    await notice.waitFor();
    await page.unrouteAll();
    await notice.waitFor({ state: "detached" });
  }));

for (const [what, breakStorage] of Object.entries({
  blocked() {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
  },
  full() {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  },
})) {
  test(`if storage is ${what}, the page says so, and scores can still be exported`, () =>
    site.visit(web.desktop, async (page) => {
      await page.addInitScript(`({ ${breakStorage} }).${what}()`);
      await web.openGame(page, site);
      await web.playForPoints(page, 500);
      await web.leaveGame(page);
      await page.getByText("will not store").waitFor();
      const files = unzipSync((await web.downloadFrom(page, "#export")).bytes);
      assert.match(new TextDecoder().decode(files["scores.toml"]), /points = 500/);
    }));
}

test("when WebGL is lost the game pauses, and when it is back the picture is too", () =>
  site.visit({ viewport: { width: 640, height: 440 } }, async (page) => {
    await web.openGame(page, site, "?renderer=webgl");
    await web.playForPoints(page, 600);
    await page.evaluate(() => {
      const gl = document.querySelector("canvas").getContext("webgl");
      (window.loser = gl.getExtension("WEBGL_lose_context")).loseContext();
    });
    const notice = page.getByText("lost its graphics");
    await notice.waitFor();
    await page.evaluate(() => window.loser.restoreContext());
    await notice.waitFor({ state: "detached" });
    await web.inMode(page, "menu");
    await web.screenshot(page, "webgl-restored");
    // A picture of one colour would compress to far less.
    assert.ok((await page.locator("canvas").screenshot()).length > 10_000);
    await web.press(page, "Escape");
    await web.inMode(page, "flying");
  }));
