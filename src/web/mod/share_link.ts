// A pack as text for a link: JSON, gzipped, in base64url. It goes after the #, so no server sees it.

import { gzipSync, strFromU8, strToU8 } from "fflate";
import { fromPlain, toPlain, type Pack } from "./pack.ts";

const maxCharacters = 16_000;
const maxUnpackedBytes = 256 * 1024;

class TooLarge extends Error {
  constructor() {
    super(
      "This pack is too large for a link, which holds 16,000 characters, or 256 KiB once unpacked. " +
        "Share it as a zip instead.",
    );
  }
}

export function encodePack(pack: Pack): string {
  const json = strToU8(JSON.stringify(toPlain(pack)));
  const base64 = btoa(strFromU8(gzipSync(json, { level: 9, mtime: 0 }), true));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (json.length > maxUnpackedBytes || text.length > maxCharacters) {
    throw new TooLarge();
  }
  return text;
}

/** Stops at the limit, since a few bytes can unpack to a great many. */
async function unpack(text: string): Promise<unknown> {
  const packed = new Uint8Array(
    strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true),
  );
  const reader = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > maxUnpackedBytes) {
      await reader.cancel();
      throw new TooLarge();
    }
    chunks.push(next.value);
  }
  return JSON.parse(await new Blob(chunks).text());
}

export async function decodePack(text: string): Promise<Pack> {
  if (text.length > maxCharacters) {
    throw new TooLarge();
  }
  const data = await unpack(text).catch((cause: unknown) => {
    throw cause instanceof TooLarge
      ? cause
      : new Error("This link is damaged. It may have been cut short when it was sent.", { cause });
  });
  return fromPlain(data);
}
