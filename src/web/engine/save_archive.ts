// The player's folder as a zip, to keep or to take to another browser. It has the same files as the
// folder of the desktop game.

import { unzipSync, zipSync } from "fflate";
import type { FileBytes } from "./file_system.ts";
import { tr } from "./language.ts";
import { dataFolder, type Program } from "./program.ts";

const importFolder = "/import";
const maxMebibytes = 256;

/** Finds one of the player's files in a path, even if the zip has folders round it. */
const playerFile =
  /(?:^|\/)((?:settings|scores|progress|mods)\.toml|(?:scores|replays|mods|storage)\/.*[^/])$/;

export function exportArchive(program: Program): Uint8Array<ArrayBuffer> {
  const files = program.files.readAll(dataFolder);
  delete files[".lock"];
  return zipSync(files);
}

function playerFilesIn(zip: Uint8Array): FileBytes {
  const pathOf = (name: string): string | undefined =>
    name.includes("__MACOSX") ? undefined : playerFile.exec(name.replaceAll("\\", "/"))?.[1];
  let room = maxMebibytes * 2 ** 20;
  let unzipped;
  try {
    unzipped = unzipSync(zip, {
      filter: (file) => pathOf(file.name) !== undefined && (room -= file.originalSize) >= 0,
    });
  } catch (cause) {
    throw new Error(tr("This file is not a zip, or it is damaged."), { cause });
  }
  if (room < 0) {
    throw new Error(tr("This zip holds more than the limit of {} MiB.", maxMebibytes));
  }
  const entries = Object.entries(unzipped).map(([name, bytes]) => [pathOf(name), bytes]);
  if (entries.length === 0) {
    throw new Error(
      tr("This zip holds no settings, scores or replays. Choose one that was exported."),
    );
  }
  return Object.fromEntries(entries) as FileBytes;
}

/**
 * Adds an exported zip to the player's files. The game merges the settings, scores and progress.
 * Returns false if it found those damaged, and throws for any other fault. Nothing changes then.
 */
export function importArchive(program: Program, zip: Uint8Array): boolean {
  const { files } = program;
  const imported = playerFilesIn(zip);
  try {
    files.writeAll(importFolder, imported);
    if (!program.call("game_import_profile", importFolder)) {
      return false;
    }
  } finally {
    files.empty(importFolder);
  }
  for (const [path, bytes] of Object.entries(imported)) {
    const target = `${dataFolder}/${path}`;
    // Only a pack understands its storage, so two cannot be merged. The old one is kept beside it.
    if (/^storage\/.*\.lua$/.test(path) && files.exists(target)) {
      if (files.raw.readFile(target).join() !== bytes.join()) {
        files.raw.rename(target, `${target}.replaced-${String(Date.now())}`);
      }
    }
    if (/^(replays|mods|storage)\//.test(path) && !files.exists(target)) {
      files.writeAll(dataFolder, { [path]: bytes });
    }
  }
  return true;
}
