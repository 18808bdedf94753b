// The files that the C++ sees. They are all in memory, in Emscripten's file system.

/** The contents of files, by their paths. Text is stored as UTF-8. */
export type Files = Record<string, string | Uint8Array>;
export type FileBytes = Record<string, Uint8Array<ArrayBuffer>>;

/** The part of Emscripten's `FS` that is used here. */
export interface EmscriptenFS {
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  lstat(path: string): { ino: number; mode: number; mtime: Date };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename: (from: string, to: string) => void;
  rmdir(path: string): void;
  unlink: (path: string) => void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, contents: string | Uint8Array): void;
}

export class FileSystem {
  constructor(readonly raw: EmscriptenFS) {}

  exists(path: string): boolean {
    return this.raw.analyzePath(path).exists;
  }

  /** The paths of all the files under a folder, from that folder. */
  list(folder: string): string[] {
    return this.#names(folder).flatMap((name) => {
      const path = `${folder}/${name}`;
      return this.#isFolder(path) ? this.list(path).map((rest) => `${name}/${rest}`) : [name];
    });
  }

  readAll(folder: string): FileBytes {
    return Object.fromEntries(
      this.list(folder).map((path) => [path, this.raw.readFile(`${folder}/${path}`)]),
    );
  }

  /** Throws, before it writes anything, if a path would lead out of the folder. */
  writeAll(folder: string, files: Files): void {
    const outside = Object.keys(files).find((path) => path.split("/").includes(".."));
    if (outside !== undefined) {
      throw new Error(`The path "${outside}" leads out of its folder.`);
    }
    for (const [name, contents] of Object.entries(files)) {
      const path = `${folder}/${name}`;
      this.raw.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.raw.writeFile(path, contents);
    }
  }

  /** Removes everything in a folder. */
  empty(folder: string): void {
    for (const path of this.#names(folder).map((name) => `${folder}/${name}`)) {
      if (this.#isFolder(path)) {
        this.empty(path);
        this.raw.rmdir(path);
      } else {
        this.raw.unlink(path);
      }
    }
  }

  #names(folder: string): string[] {
    const names = this.exists(folder) ? this.raw.readdir(folder) : [];
    return names.filter((name) => name !== "." && name !== "..");
  }

  #isFolder(path: string): boolean {
    return this.raw.isDir(this.raw.lstat(path).mode);
  }
}
