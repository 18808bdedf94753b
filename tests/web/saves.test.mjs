// The player's files: closed tabs, two tabs, export and import.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import * as web from "./browser.mjs";

const site = await web.startSite();
after(() => site.close());

const hasScores = (page, scores) =>
  web.eventually(async () => String(await web.storedScores(page)) === String(scores));

test("two tabs keep each other's scores, even if one is closed in the middle of a game", () =>
  site.visit(web.desktop, async (first, context) => {
    const second = await context.newPage();
    await web.openGame(first, site);
    await web.openGame(second, site);
    await web.playForPoints(first, 100);
    await web.leaveGame(first);
    await hasScores(first, [100]);
    await web.playForPoints(second, 200);
    await second.close();
    await web.openGame(first, site);
    await hasScores(first, [200, 100]);
  }));

test("exported saves are added to those of another browser, and bad files change nothing", async () => {
  let zip;
  await site.visit(web.desktop, async (page) => {
    await web.openGame(page, site);
    await web.playForPoints(page, 300);
    await web.leaveGame(page);
    zip = (await web.downloadFrom(page, "#export")).bytes;
  });
  const replays = Object.keys(unzipSync(zip)).filter((path) => path.endsWith(".trx"));
  assert.ok(replays.length > 0);

  await site.visit(web.desktop, async (page) => {
    await web.openGame(page, site);
    await web.playForPoints(page, 400);
    await web.leaveGame(page);
    for (const [file, message] of [
      [Buffer.from("some text"), "not a zip"],
      [web.zipOf({ "notes.txt": "" }), "holds no settings"],
      [web.zipOf({ "replays/../../assets/a": "" }), "leads out of its folder"],
      [web.zipOf({ "saves/scores.toml": "<b>" }), "scores.toml:1"],
      [zip, "have been added"],
      [zip, "have been added"],
    ]) {
      await web.choose(page, "#import", "saves.zip", file);
      await page.locator("#notices").getByText(message).waitFor();
    }
    await hasScores(page, [400, 300]);
    await web.eventually(async () => {
      const stored = await web.storedFiles(page);
      return replays.some((path) => path.startsWith("scores/") && path in stored);
    });
  });
});
