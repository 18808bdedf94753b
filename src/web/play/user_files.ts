// Files that go between the player's computer and the page: dropped, chosen or downloaded.

import { tr, type Files } from "../engine/tractrix.ts";

// These are the game's own limits on a pack, in src/files/limits.hpp.
const maxMebibytes = 128;
const maxEntries = 10_000;

/** A file or a folder. `name` is its own among `files`, or begins each of their paths. */
export interface Upload {
  name: string;
  files: Files;
}

function requireSmallEnough(files: File[]): void {
  if (files.reduce((sum, file) => sum + file.size, 0) > maxMebibytes * 2 ** 20) {
    throw new Error(tr("This is over the limit of {} MiB.", maxMebibytes));
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  requireSmallEnough([file]);
  return new Uint8Array(await file.arrayBuffer());
}

export async function uploadOf(file: File): Promise<Upload> {
  return { name: file.name, files: { [file.name]: await bytesOf(file) } };
}

async function collect(entry: FileSystemEntry, found: Map<string, File>): Promise<void> {
  if (found.size > maxEntries) {
    throw new Error(tr("This folder has over {} files.", maxEntries));
  }
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    found.set(entry.fullPath.slice(1), file);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (batch.length === 0) {
      return;
    }
    for (const inner of batch.filter(({ name }) => !name.startsWith("."))) {
      await collect(inner, found);
    }
  }
}

/** The first file or folder that was dropped, if there is any. */
export async function readDropped(data: DataTransfer): Promise<Upload | undefined> {
  const item = [...data.items].find(({ kind }) => kind === "file");
  const entry = item?.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item?.getAsFile();
    return file ? uploadOf(file) : undefined;
  }
  const found = new Map<string, File>();
  await collect(entry, found);
  requireSmallEnough([...found.values()]);
  const files: Files = {};
  for (const [path, file] of found) {
    files[path] = await bytesOf(file);
  }
  return { name: entry.name, files };
}

/** Opens the browser's file chooser. */
export function chooseFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
    };
    input.click();
  });
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
