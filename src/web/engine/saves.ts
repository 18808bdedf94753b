// Keeps the player's folder in IndexedDB, one record for each file.
//
// Only the files that have changed are written, and each change is also sent to the game's other
// tabs. The game reads a file again before it adds to it, as it does for two windows on a desktop,
// so two tabs keep each other's scores.
//
// A closing tab may be gone before IndexedDB has finished. So the small text files, which hold the
// scores, also wait in localStorage until they are stored. That is written at once.

import { strFromU8, strToU8 } from "fflate";
import type { FileSystem } from "./file_system.ts";
import { dataFolder } from "./program.ts";

const databaseName = "tractrix";
const storeName = "files";
const journalPrefix = "tractrix-unsaved:";
const textFile = /^([^/]+\.toml|storage\/.+\.lua)$/;

interface Change {
  path: string;
  /** Null if the file has been deleted. */
  bytes: Uint8Array | null;
  modified: number;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("IndexedDB failed"));
    };
  });
}

/** Notes a text file's change in localStorage, or with `stored` removes that note. */
function journal({ path, bytes, modified }: Change, stored: boolean): void {
  if (!bytes || !textFile.test(path)) {
    return;
  }
  const key = `${journalPrefix}${String(modified)}:${path}`;
  try {
    if (stored) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, strFromU8(bytes, true));
    }
  } catch {
    // It is only a second copy. IndexedDB's own failures are reported.
  }
}

/** The changes that a closed tab left in localStorage, oldest first. */
function readJournal(): Change[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(journalPrefix));
  return keys.sort().map((key) => {
    const [modified, ...path] = key.slice(journalPrefix.length).split(":");
    const bytes = strToU8(localStorage.getItem(key) ?? "", true);
    return { path: path.join(":"), bytes, modified: Number(modified) };
  });
}

export class Saves {
  readonly #otherTabs = new BroadcastChannel(databaseName);
  /** For each file that is stored, a stamp that changes whenever the file does. */
  readonly #stamps = new Map<string, string>();
  readonly #unsaved = new Set<string>();
  #database: IDBDatabase | undefined;
  #dirty = false;

  /** `onFailing` is told when saving stops working, and when it works again. */
  constructor(
    private readonly files: FileSystem,
    private readonly onFailing: (failing: boolean) => void,
  ) {
    // The game writes each file under a temporary name and renames it, so these two see it all.
    const { rename, unlink } = files.raw;
    files.raw.rename = (from, to) => {
      this.#dirty = true;
      rename(from, to);
    };
    files.raw.unlink = (path) => {
      this.#dirty = true;
      unlink(path);
    };
  }

  async load(): Promise<void> {
    const early: Change[] = [];
    this.#otherTabs.onmessage = (event: MessageEvent<Change>) => early.push(event.data);
    try {
      const opening = indexedDB.open(databaseName);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(storeName, { keyPath: "path" });
      const database = await resultOf(opening);
      const stored = await resultOf(
        database.transaction(storeName).objectStore(storeName).getAll(),
      );
      for (const change of [...(stored as Change[]), ...early]) {
        this.#apply(change);
      }
      this.#database = database;
      this.#recoverJournal();
    } catch {
      this.onFailing(true);
    }
    this.#otherTabs.onmessage = (event: MessageEvent<Change>) => {
      this.#apply(event.data);
    };
  }

  /** This is cheap enough to call on every frame. */
  storeIfChanged(): void {
    if (this.#dirty) {
      this.store();
    }
  }

  store(): void {
    this.#dirty = false;
    const paths = new Set(this.files.list(dataFolder).filter((path) => path !== ".lock"));
    const changes: Change[] = [];
    for (const path of new Set([...paths, ...this.#stamps.keys()])) {
      if (!paths.has(path)) {
        this.#stamps.delete(path);
        changes.push({ path, bytes: null, modified: 0 });
      } else if (this.#stamps.get(path) !== this.#stampOf(path) || this.#unsaved.has(path)) {
        this.#stamps.set(path, this.#stampOf(path));
        const file = `${dataFolder}/${path}`;
        const modified = this.files.raw.lstat(file).mtime.getTime();
        changes.push({ path, bytes: this.files.raw.readFile(file), modified });
      }
    }
    // If the tab is closing or the disk is full, the small files matter most. They hold the scores.
    changes.sort((a, b) => (a.bytes?.length ?? 0) - (b.bytes?.length ?? 0));
    for (const change of changes) {
      this.#write(change);
      this.#otherTabs.postMessage(change);
    }
  }

  close(): void {
    this.#otherTabs.close();
    this.#database?.close();
  }

  #recoverJournal(): void {
    for (const change of readJournal()) {
      const file = `${dataFolder}/${change.path}`;
      journal(change, true);
      if (
        !this.files.exists(file) ||
        this.files.raw.lstat(file).mtime.getTime() < change.modified
      ) {
        this.#apply(change);
        this.#write(change);
      }
    }
  }

  #stampOf(path: string): string {
    const { ino, mtime } = this.files.raw.lstat(`${dataFolder}/${path}`);
    return [ino, mtime.getTime()].join();
  }

  #apply({ path, bytes, modified }: Change): void {
    const file = `${dataFolder}/${path}`;
    if (bytes) {
      this.files.writeAll(dataFolder, { [path]: bytes });
      this.files.raw.utime(file, modified, modified);
      this.#stamps.set(path, this.#stampOf(path));
    } else if (this.#stamps.delete(path) && this.files.exists(file)) {
      this.files.raw.unlink(file);
    }
  }

  #write(change: Change): void {
    if (!this.#database) {
      return;
    }
    journal(change, false);
    const failed = (): void => {
      this.#unsaved.add(change.path);
      this.onFailing(true);
    };
    try {
      const transaction = this.#database.transaction(storeName, "readwrite");
      transaction.onabort = failed;
      transaction.oncomplete = () => {
        journal(change, true);
        if (this.#unsaved.delete(change.path) && this.#unsaved.size === 0) {
          this.onFailing(false);
        }
      };
      if (change.bytes) {
        transaction.objectStore(storeName).put(change);
      } else {
        transaction.objectStore(storeName).delete(change.path);
      }
      transaction.commit(); // It would otherwise wait for an answer, which a closing tab never gets.
    } catch {
      failed();
    }
  }
}
