// Puts the site together in build/web. web.sh runs this from the top of the checkout, once the
// program has been linked and the licences and the manual are in place.

import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { pageCatalogues } from "./translations.mts";
import { writeDownloads } from "./downloads.mts";
import { playgroundData } from "./playground.mts";

const site = "build/web";
const program = "build/web-program";

writeFileSync(`${program}/translations.json`, JSON.stringify(pageCatalogues()));
mkdirSync(`${site}/engine`, { recursive: true });
const manifest = writeDownloads(program, `${site}/engine`);
writeFileSync(`${program}/manifest.json`, JSON.stringify(manifest));
writeFileSync(`${program}/playground.json`, JSON.stringify(playgroundData()));

buildSync({
  entryPoints: [
    "src/web/index.html",
    "src/web/front.css",
    "src/web/engine/tractrix.ts",
    "src/web/manual/manual.css",
    "src/web/manual/manual.ts",
    "src/web/mod/index.html",
    "src/web/mod/mod.css",
    "src/web/mod/mod.ts",
    "src/web/play/index.html",
    "src/web/play/play.css",
    "src/web/play/play.ts",
  ],
  outbase: "src/web",
  outdir: site,
  loader: { ".html": "copy", ".otf": "file" },
  alias: {
    "tractrix:translations": `./${program}/translations.json`,
    "tractrix:program": `./${program}/tractrix.js`,
    "tractrix:manifest": `./${program}/manifest.json`,
    "tractrix:playground": `./${program}/playground.json`,
    "tractrix:heading-font": `./${program}/fonts/Jura-SemiBold.otf`,
  },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  // Pages share the engine's code. It has to be in this folder, since it fetches from its own.
  splitting: true,
  chunkNames: "engine/[name]-[hash]",
  logLevel: "warning",
});
copyFileSync("assets/base/looks/icon.svg", `${site}/icon.svg`);

const links = readdirSync(`${site}/licences`)
  .filter((name) => name.endsWith(".txt"))
  .map((name) => `<li><a href="${name}">${name.replace(/\.txt$/, "")}</a></li>`);
writeFileSync(
  `${site}/licences/index.html`,
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Licences</title>
<link rel="icon" href="../icon.svg">
<h1>Licences</h1>
<p>These cover Tractrix, and the libraries and fonts that this site contains.</p>
<ul>
${links.join("\n")}
</ul>
</html>
`,
);
