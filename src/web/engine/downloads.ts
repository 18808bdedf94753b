// Fetches the game from the folder that this script came from. The files are unpacked here, and not
// by the browser's HTTP layer, so they are small even from a server that compresses nothing.

import { unzipSync } from "fflate";
import manifest from "tractrix:manifest";
import type { Files, FileSystem } from "./file_system.ts";
import { tr } from "./language.ts";
import type { Download, LaterDownload } from "./manifest.ts";

const retryMilliseconds = 5000;

export class DownloadError extends Error {
  constructor(cause: unknown) {
    super(tr("The game could not be downloaded. Check your connection, and try again."), { cause });
  }
}

async function fetchAndUnpack(
  download: Download,
  onBytes?: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(new URL(download.name, import.meta.url));
    if (!response.ok || !response.body) {
      throw new Error(`${response.url} gave the status ${String(response.status)}`);
    }
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
      transform(chunk, output) {
        onBytes?.(chunk.length);
        output.enqueue(chunk);
      },
    });
    // This also checks gzip's checksum, so a file that is cut short or damaged is refused.
    const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(bytes).arrayBuffer());
  } catch (cause) {
    throw new DownloadError(cause);
  }
}

/** What the game cannot start without. */
interface Essentials {
  program: WebAssembly.Module;
  assets: Files;
}

let essentials: Promise<Essentials> | undefined;
const progressListeners = new Set<(fraction: number) => void>();

async function fetchEssentials(): Promise<Essentials> {
  let received = 0;
  const onBytes = (count: number): void => {
    received += count;
    for (const listener of progressListeners) {
      listener(received / (manifest.program.size + manifest.assets.size));
    }
  };
  const [program, assets] = await Promise.all([
    fetchAndUnpack(manifest.program, onBytes).then((bytes) => WebAssembly.compile(bytes)),
    fetchAndUnpack(manifest.assets, onBytes).then((bytes) => unzipSync(bytes)),
  ]);
  return { program, assets };
}

/** All the games on a page share one download. After a failure, the next call tries again. */
export async function loadEssentials(onProgress?: (fraction: number) => void): Promise<Essentials> {
  const listener = (fraction: number): void => onProgress?.(fraction);
  progressListeners.add(listener);
  try {
    return await (essentials ??= fetchEssentials());
  } catch (error) {
    essentials = undefined;
    throw error;
  } finally {
    progressListeners.delete(listener);
  }
}

const laterByPath = new Map(
  manifest.later.flatMap((download) => download.paths.map((path) => [path, download] as const)),
);

export function isPlaceholder(path: string): boolean {
  return laterByPath.has(path);
}

const isFont = ({ paths }: LaterDownload): boolean =>
  paths.some((path) => path.startsWith("/fonts/"));

/** Fetches the large files while the game runs, and writes them under /downloads. */
export class LaterDownloads {
  readonly #wanted = new Set<LaterDownload>();
  readonly #arrived = new Set<LaterDownload>();
  readonly #failing = new Set<LaterDownload>();
  #fetchNow: ((download: LaterDownload) => Promise<void>) | undefined;
  #started = false;

  get count(): number {
    return this.#arrived.size;
  }

  /** Whether a font is on its way, and has not failed so far. */
  get awaitsFont(): boolean {
    return [...this.#wanted].some(
      (one) => isFont(one) && !this.#arrived.has(one) && !this.#failing.has(one),
    );
  }

  /** Returns whether the file is here. If not, it is fetched as soon as may be. */
  request(path: string): boolean {
    const download = laterByPath.get(path);
    if (download && !this.#wanted.has(download)) {
      this.#wanted.add(download);
      if (this.#started || isFont(download)) {
        void this.#fetchNow?.(download);
      }
    }
    return download !== undefined && this.#arrived.has(download);
  }

  /** From now on, fonts are fetched when they are asked for. */
  connect(files: FileSystem, onFailing: (failing: boolean) => void, signal: AbortSignal): void {
    this.#fetchNow = async (download: LaterDownload): Promise<void> => {
      while (!signal.aborted && !this.#arrived.has(download)) {
        try {
          files.writeAll("/downloads", unzipSync(await fetchAndUnpack(download)));
          this.#arrived.add(download);
          if (this.#failing.delete(download) && this.#failing.size === 0) {
            onFailing(false);
          }
        } catch {
          if (this.#failing.size === 0) {
            onFailing(true);
          }
          this.#failing.add(download);
          await new Promise((resolve) => setTimeout(resolve, retryMilliseconds));
        }
      }
    };
  }

  /** Sounds wait for this call, so that the first picture has the connection to itself. */
  async start(prefetch: boolean): Promise<void> {
    this.#started = true;
    const waiting = [...this.#wanted].filter((download) => !isFont(download));
    await Promise.all(waiting.map(async (download) => this.#fetchNow?.(download)));
    for (const download of manifest.later) {
      if (prefetch && download.prefetch && !this.#wanted.has(download)) {
        this.#wanted.add(download);
        await this.#fetchNow?.(download);
      }
    }
  }
}
