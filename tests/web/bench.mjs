// `./run web bench`: how long the game's frames take in Chromium, with no GPU. It watches a replay of
// each stage, and times every call that the browser makes for a frame.

import { readFileSync } from "node:fs";
import * as web from "./browser.mjs";

const framesToSkip = 120;
const framesToTime = 600;

function timeFrames() {
  const request = window.requestAnimationFrame;
  window.times = [];
  window.requestAnimationFrame = (callback) =>
    request((start) => {
      const before = performance.now();
      callback(start);
      window.times.push({ start, work: performance.now() - before });
    });
}

const site = await web.startSite();
const rows = {};
for (const stage of process.argv.length > 2 ? process.argv.slice(2) : [1, 2, 3, 4, 5]) {
  await site.visit({ viewport: { width: 1920, height: 1080 } }, async (page) => {
    await page.addInitScript(timeFrames);
    await web.openGame(page, site);
    const replay = readFileSync(`tests/replays/0.1.0/stage-${stage}.trx`);
    await web.choose(page, "#open", "stage.trx", replay);
    await web.inMode(page, "watching");
    const times = await page.evaluate(
      async ([skip, count]) => {
        window.times = [];
        while (window.times.length < skip + count) {
          await new Promise((resolve) => setTimeout(resolve, 250));
        }
        return window.times.slice(skip, skip + count);
      },
      [framesToSkip, framesToTime],
    );
    await web.screenshot(page, `bench-${stage}`);
    const work = times.map((time) => time.work).sort((a, b) => a - b);
    const rounded = (number) => Number(number.toFixed(1));
    rows[`stage ${stage}`] = {
      "median ms": rounded(work[framesToTime / 2]),
      "99th percentile ms": rounded(work[framesToTime * 0.99]),
      "frames a second": rounded((1000 * (framesToTime - 1)) / (times.at(-1).start - times[0].start)),
    };
  });
}
await site.close();
console.table(rows);
