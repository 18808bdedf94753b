// A pack as the playground holds it, and the checks on one that comes from outside.

import { strFromU8, strToU8, zipSync } from "fflate";

/** The contents of each file, by its path in the pack. */
export type Pack = Map<string, Uint8Array>;

/** A pack in a form that JSON can hold. Each character of `bytes` is one byte. */
export type PlainPack = [path: string, bytes: string][];

export const manifestPath = "pack.toml";
export const maxPackBytes = 2 * 2 ** 20;
const maxFiles = 200;
// These two are the game's own limits, in src/files/limits.hpp.
const maxPathLength = 255;
const maxDepth = 16;

/** Throws unless a file with this path could be added to the pack, and unzipped on any system. */
export function requireNewPath(pack: Pack, path: string): void {
  const names = path.split("/");
  const isBad = (name: string): boolean => /^$|^[. ]|[. ]$|[\p{C}\\:*?"<>|]/u.test(name);
  if (path.length > maxPathLength || names.length > maxDepth || names.some(isBad)) {
    throw new Error(`"${path.slice(0, 80)}" is not a usable path. Write one like looks/moth.svg.`);
  }
  const folded = (text: string): string => `${text.normalize().toLowerCase()}/`;
  for (const other of pack.keys()) {
    if (folded(other).startsWith(folded(path)) || folded(path).startsWith(folded(other))) {
      throw new Error(`"${path}" clashes with "${other}", which is already in the pack.`);
    }
  }
  if (pack.size >= maxFiles) {
    throw new Error(`A pack in the playground may have at most ${String(maxFiles)} files.`);
  }
}

export function toPlain(pack: Pack): PlainPack {
  return [...pack].map(([path, bytes]) => [path, strFromU8(bytes, true)]);
}

function isPlain(data: unknown): data is PlainPack {
  const isFile = (file: unknown): boolean =>
    Array.isArray(file) && typeof file[0] === "string" && typeof file[1] === "string";
  return Array.isArray(data) && data.every(isFile);
}

export function fromPlain(data: unknown): Pack {
  if (!isPlain(data)) {
    throw new Error("This is not a pack.");
  }
  const pack: Pack = new Map();
  for (const [path, bytes] of data) {
    requireNewPath(pack, path);
    pack.set(path, strToU8(bytes, true));
  }
  if (!pack.has(manifestPath)) {
    throw new Error("This pack has no pack.toml.");
  }
  return pack;
}

/** Undefined if the file is missing or is not UTF-8 text. */
export function textOf(pack: Pack, path: string): string | undefined {
  const bytes = pack.get(path);
  try {
    return bytes?.includes(0) === false
      ? new TextDecoder("utf-8", { fatal: true }).decode(bytes)
      : undefined;
  } catch {
    return undefined;
  }
}

/** A label for lists. It must work while pack.toml is half typed, so it does not parse it. */
export function nameOf(pack: Pack): string {
  const line = /^[ \t]*name\s*=\s*(["'])(.{1,64}?)\1/m.exec(textOf(pack, manifestPath) ?? "");
  return line?.[2] ?? "Untitled";
}

export function inFolder(pack: Pack, folder: string): Record<string, Uint8Array> {
  return Object.fromEntries([...pack].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

export function zipOf(pack: Pack): { name: string; bytes: Uint8Array<ArrayBuffer> } {
  const words = nameOf(pack).match(/[\p{L}\p{N}]+/gu) ?? ["pack"];
  const folder = words.join("-").toLowerCase();
  return { name: `${folder}.zip`, bytes: new Uint8Array(zipSync(inFolder(pack, folder))) };
}
