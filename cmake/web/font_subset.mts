// Cuts the Japanese font down to the characters that the translations use (subsetting), with
// HarfBuzz's hb-subset. The font's licence, the OFL, allows a modified version, and M+ reserves no
// name. The subset keeps the font's own notices.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** As in src/render/text/fonts.cpp. The other fonts have the characters before this one. */
const firstJapanese = "\u3000";

export function japaneseSubset(programFolder: string, text: string): Buffer {
  const characters = [...new Set(text)].filter((character) => character >= firstJapanese);
  const subset = `${programFolder}/subset.otf`;
  execFileSync("hb-subset", [
    `${programFolder}/fonts/Mplus1-Medium.otf`,
    `--unicodes=${characters.map((one) => one.codePointAt(0)?.toString(16)).join()}`,
    "--name-IDs=*",
    `--output-file=${subset}`,
  ]);
  // hb-shape prints the number of each character's glyph, which is 0 if the font has none.
  const glyphs = execFileSync(
    "hb-shape",
    [subset, "--no-glyph-names", "--no-positions", "--text-file=-"],
    {
      input: characters.join("\n"),
      encoding: "utf8",
    },
  ).split("\n");
  const missing = characters.filter((_, line) => glyphs[line]?.startsWith("[0="));
  if (missing.length > 0) {
    console.warn(`Warning: M+ lacks ${missing.join(" ")}, so showing it costs two large fonts.`);
  }
  return readFileSync(subset);
}
