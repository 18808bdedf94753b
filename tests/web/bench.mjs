// `./run web bench`: how long the game's frames take in Chromium, with no GPU. It watches a replay of
// each stage, and times every call that the browser makes for a frame.

import { readFileSync } from "node:fs";
import * as web from "./browser.mjs";

const framesToSkip = 60;
const framesToTime = 300;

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
  await site.visit({ viewport: { width: 960, height: 590 } }, async (page) => {
    await page.addInitScript(timeFrames);
    await web.openGame(page, site);
    const replay = readFileSync(`tests/replays/0.1.0/stage-${stage}.trx`);
    await web.choose(page, "#open", "stage.trx", replay);
    await web.inMode(page, "watching");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const all = await page.evaluate(async (count) => {
      window.times = [];
      while (window.times.length < count) {
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
      return window.times;
    }, framesToSkip + framesToTime);
    const { metrics } = await session.send("Performance.getMetrics");
    const processorSeconds = metrics.find(({ name }) => name === "ScriptDuration").value;
    const times = all.slice(framesToSkip, framesToSkip + framesToTime);
    await web.screenshot(page, `bench-${stage}`);
    const work = times.map((time) => time.work).sort((a, b) => a - b);
    const rounded = (number) => Number(number.toFixed(1));
    rows[`stage ${stage}`] = {
      "mean CPU ms": rounded((1000 * processorSeconds) / all.length),
      "median ms": rounded(work[framesToTime / 2]),
      "99th percentile ms": rounded(work[Math.floor(framesToTime * 0.99)]),
      "frames a second": rounded(
        (1000 * (framesToTime - 1)) / (times.at(-1).start - times[0].start),
      ),
    };
  });
}
await site.close();
console.table(rows);
