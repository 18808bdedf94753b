// Gathers the playground's examples, and the names that its editor completes.

import { readdirSync } from "node:fs";
import type { BuildData, Example } from "../../src/web/mod/build_data.ts";
import { nameOf, toPlain } from "../../src/web/mod/pack.ts";
import { readFolder } from "./downloads.mts";
import { readLuaApi } from "./lua_api.mts";

/** A template's script begins by saying what command to type, and the playground needs none. */
function withoutDesktopAdvice(bytes: Buffer): Buffer {
  const advice = /^-- Run `tractrix mod dev`.*\n--\n/.exec(bytes.toString());
  return bytes.subarray(Buffer.byteLength(advice?.[0] ?? ""));
}

function examplesIn(folder: string, isTemplate: boolean): Example[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.sort().map((name) => {
    const pack = new Map(
      Object.entries(readFolder(`${folder}/${name}`, ""))
        .filter(([path]) => !/\.pyc?$/.test(path)) // These only make an example's art.
        .map(([path, bytes]) => [path.slice(1), withoutDesktopAdvice(bytes)]),
    );
    const [id, title] = isTemplate ? [`new-${name}`, `A new ${name}`] : [name, nameOf(pack)];
    return { id, title, isTemplate, files: toPlain(pack) };
  });
}

export function playgroundData(): BuildData {
  return {
    api: readLuaApi(Object.values(readFolder("assets/template/.lua-api", "")).join("\n\n")),
    examples: [...examplesIn("assets/template", true), ...examplesIn("assets/mods", false)],
  };
}
