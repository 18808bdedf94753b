// The visitor's own packs, each under its own key in localStorage. That writes at once, so the last
// key typed before a tab closes is kept. The game's scores and settings are elsewhere, in IndexedDB.

import { fromPlain, nameOf, toPlain, type Pack, type PlainPack } from "./pack.ts";

const prefix = "tractrix-playground:";

interface Stored {
  name: string;
  changed: number;
  files: PlainPack;
}

export interface Listed {
  id: string;
  name: string;
  changed: number;
}

export class SavedPacks {
  /** What each pack's record held when this tab last read or wrote it. */
  readonly #seen = new Map<string, string | null>();
  /** The records that storage refused. They last until the tab closes. */
  readonly #unsaved = new Map<string, string>();

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** The latest comes first. */
  list(): Listed[] {
    return [...new Set([...this.#storedIds(), ...this.#unsaved.keys()])]
      .flatMap((id) => {
        const record = this.#record(id);
        return record ? [{ id, name: record.name, changed: record.changed }] : [];
      })
      .sort((a, b) => b.changed - a.changed);
  }

  load(id: string): Pack {
    const record = this.#record(id);
    if (!record) {
      throw new Error("That pack is not in this browser. To send a pack, use Share or Download.");
    }
    if (!this.#unsaved.has(id)) {
      this.#seen.set(id, this.#read(id));
    }
    return fromPlain(record.files);
  }

  /**
   * Returns the id that it was saved under. That is a new one if it had none, or if another tab has
   * changed it meanwhile, so that neither tab's work is lost.
   */
  save(oldId: string | undefined, pack: Pack): string {
    const isOurs = oldId !== undefined && this.#read(oldId) === (this.#seen.get(oldId) ?? null);
    const id = isOurs ? oldId : crypto.getRandomValues(new Uint32Array(2)).join("-");
    const record: Stored = { name: nameOf(pack), changed: Date.now(), files: toPlain(pack) };
    const text = JSON.stringify(record);
    this.#unsaved.delete(oldId ?? id);
    try {
      localStorage.setItem(prefix + id, text);
      this.#seen.set(id, text);
    } catch {
      this.#unsaved.set(id, text);
    }
    return id;
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    if (this.#read(id) !== null) {
      localStorage.removeItem(prefix + id);
    }
  }

  #storedIds(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return keys.map((key) => key.slice(prefix.length));
    } catch {
      return []; // Storage is blocked. The first save will say so.
    }
  }

  #read(id: string): string | null {
    try {
      return localStorage.getItem(prefix + id);
    } catch {
      return null;
    }
  }

  #record(id: string): Stored | null {
    try {
      return JSON.parse(this.#unsaved.get(id) ?? this.#read(id) ?? "null") as Stored | null;
    } catch {
      return null; // One damaged record must not hide the others.
    }
  }
}
