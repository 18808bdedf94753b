// Reads the .po files for the site's build. GNU gettext's tools do the parsing.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

const folder = "assets/translations";

/** gettext's tools print in the locale's encoding. */
const inUtf8 = { encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8" } } as const;

/** Each English text that has a finished translation, with that translation. */
function entriesOf(catalogue: Buffer): [string, string][] {
  const input = execFileSync("msgattrib", ["--translated", "--no-fuzzy", "--no-obsolete", "-"], {
    input: catalogue,
  });
  const print = String.raw`printf '%s\0' "$MSGEXEC_MSGID"; cat; printf '\0'`;
  const printed = execFileSync("msgexec", ["sh", "-c", print], { input, ...inUtf8 });
  return [...printed.matchAll(/([^\0]*)\0([^\0]*)\0/g)]
    .map(([, english = "", translation = ""]): [string, string] => [english, translation])
    .filter(([english]) => english !== ""); // That one is the file's header.
}

/** All the translations in a .po file, as one text. */
export function translatedText(catalogue: Buffer): string {
  return execFileSync("msgexec", ["0"], { input: catalogue, ...inUtf8 });
}

/** The page's own words in each language, by a code such as "ja" or "pt-br". */
export function pageCatalogues(): Record<string, [string, string][]> {
  const languages = readdirSync(folder).filter((name) => existsSync(`${folder}/${name}/web.po`));
  return Object.fromEntries(
    languages.map((name) => [
      name.toLowerCase().replace("_", "-"),
      entriesOf(readFileSync(`${folder}/${name}/web.po`)),
    ]),
  );
}
