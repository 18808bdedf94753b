// Packs the program, the assets and the fonts into the files that src/web/engine downloads.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import type { Download, LaterDownload, Manifest } from "../../src/web/engine/manifest.ts";
import { japaneseSubset } from "./font_subset.mts";
import { translatedText } from "./translations.mts";

/** By their paths in the program's file system, without the first slash. */
type Files = Record<string, Buffer>;

const assetFolders = ["base", "campaign", "mods", "template", "translations"];
/** The game shows none of this text. */
const otherTranslations = /^assets\/translations\/(.*\/(course|web)\.po|domains\.toml)$/;
const mainFonts = /Jura|JetBrains/;
/** Chinese, Japanese and Korean. These are fetched only if some text needs them. */
const rareFont = /Mplus|wqy/;

export function readFolder(folder: string, as: string): Files {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(`${folder}/${name}`).isFile())
    .sort();
  return Object.fromEntries(
    names.map((name) => [`${as}/${name}`, readFileSync(`${folder}/${name}`)]),
  );
}

/**
 * A tiny file that the game's loader accepts in place of the real one. Loading checks only headers
 * and lengths, and nothing in play depends on a sound or a font.
 */
function placeholderFor(path: string, bytes: Buffer): Buffer {
  if (path.endsWith(".ogg")) {
    // The first page has the format, and the last one has the length.
    const firstPage = bytes.subarray(0, bytes.indexOf("OggS", 1));
    return Buffer.concat([firstPage, bytes.subarray(bytes.lastIndexOf("OggS"))]);
  }
  if (path.endsWith(".wav")) {
    const sampleBytes = 4;
    const sizeAt = bytes.indexOf("data") + 4;
    const short = Buffer.from(bytes.subarray(0, sizeAt + 4 + sampleBytes));
    short.writeUInt32LE(short.length - 8, 4);
    short.writeUInt32LE(sampleBytes, sizeAt);
    return short;
  }
  return Buffer.alloc(0);
}

/** Writes the files into `folder`, and returns their list. */
export function writeDownloads(programFolder: string, folder: string): Manifest {
  // Not .gz, because some servers would then have the browser unpack it first.
  const write = (label: string, bytes: Uint8Array): Download => {
    const packed = gzipSync(bytes, { level: 9 });
    const name = `${label}-${createHash("sha256").update(packed).digest("hex").slice(0, 10)}.bin`;
    writeFileSync(`${folder}/${name}`, packed);
    return { name, size: packed.length };
  };
  // Small files compress far better together, so the zip only stores them.
  const writeZip = (label: string, files: Files): Download =>
    write(label, zipSync(files, { level: 0, mtime: new Date(2000, 0) }));

  const assets = readFolder(`${programFolder}/fonts`, "fonts");
  for (const name of assetFolders) {
    const files = Object.entries(readFolder(`assets/${name}`, `assets/${name}`));
    const wanted = files.filter(([path]) => !otherTranslations.test(path));
    Object.assign(assets, Object.fromEntries(wanted));
  }
  const japanese = Object.entries(assets)
    .filter(([path]) => /\/ja(\/.*)?\.po$/.test(path))
    .map(([, bytes]) => translatedText(bytes));
  assets["fonts/Mplus1-Subset.otf"] = japaneseSubset(programFolder, japanese.join(""));

  const groups = new Map<string, Files>();
  for (const [path, bytes] of Object.entries(assets)) {
    const isSound = /^assets\/(base|campaign)\/sounds\//.test(path);
    const isMusic = /^assets\/(base|campaign)\/music\//.test(path);
    if (isSound || isMusic || (path.startsWith("fonts/") && !mainFonts.test(path))) {
      const label = isSound ? "sounds" : basename(path).replace(".", "-");
      groups.set(label, { ...groups.get(label), [path]: bytes });
      assets[path] = placeholderFor(path, bytes);
    }
  }
  const later = [...groups].map(([label, files]): LaterDownload => ({
    ...writeZip(label, files),
    paths: Object.keys(files).map((path) => `/${path}`),
    prefetch: !rareFont.test(label),
  }));
  return {
    program: write("program", readFileSync(`${programFolder}/tractrix.wasm`)),
    assets: writeZip("assets", assets),
    later,
  };
}
