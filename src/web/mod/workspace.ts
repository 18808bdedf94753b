// The pack that is open: its files' tabs, the editor, the game, and the game's last error.

import { describe, type GameError } from "../engine/tractrix.ts";
import { element } from "../play/elements.ts";
import { Editor } from "./editor.ts";
import { manifestPath, maxPackBytes, requireNewPath, textOf, type Pack } from "./pack.ts";
import { Preview } from "./preview.ts";

const typingPauseMilliseconds = 500;

export class Workspace {
  pack: Pack = new Map();
  readonly #editor: Editor;
  readonly #preview: Preview;
  #error: GameError | undefined;
  #reloadTimer: number | undefined;

  /** `onChange` is called after every change to the pack's files. */
  constructor(private readonly onChange: () => void) {
    this.#editor = new Editor(element("editor", HTMLElement), (path, text) => {
      this.pack.set(path, new TextEncoder().encode(text));
      this.#changed();
    });
    this.#preview = new Preview(element("screen", HTMLElement), {
      onStatus: (text) => {
        element("status", HTMLElement).textContent = text;
      },
      onError: (error) => {
        this.#showError(error);
      },
    });
    element("error", HTMLButtonElement).onclick = () => {
      if (this.#error && this.pack.has(this.#error.file)) {
        this.#showFile(this.#error.file);
        this.#editor.goTo(this.#error.line);
      }
    };
  }

  get path(): string {
    return this.#editor.path;
  }

  open(pack: Pack): void {
    this.pack = pack;
    this.#editor.forget();
    const scripts = [...pack.keys()].filter((path) => path.endsWith(".lua"));
    const size = (path: string): number => pack.get(path)?.length ?? 0;
    this.#showFile(scripts.sort((a, b) => size(b) - size(a))[0] ?? manifestPath);
    this.restart();
  }

  restart(sound = this.#preview.sound): void {
    clearTimeout(this.#reloadTimer);
    this.#preview.sound = sound;
    this.#preview.restart(this.pack);
  }

  reload(): void {
    clearTimeout(this.#reloadTimer);
    this.#preview.reload(this.pack);
  }

  /** Throws, and changes nothing, if there is no room for this many more bytes. */
  requireRoom(bytes: number): void {
    if ([...this.pack.values()].reduce((sum, file) => sum + file.length, bytes) > maxPackBytes) {
      throw new Error("A pack in the playground may hold at most 2 MiB.");
    }
  }

  add(path: string, bytes: Uint8Array): void {
    requireNewPath(this.pack, path);
    this.pack.set(path, bytes);
    this.#showFile(path);
    this.#changed();
  }

  renameFile(to: string): void {
    const from = this.path;
    const others = new Map([...this.pack].filter(([path]) => path !== from));
    requireNewPath(others, to);
    const bytes = this.pack.get(from) ?? new Uint8Array();
    this.pack.delete(from);
    this.#editor.forget(from);
    this.add(to, bytes);
  }

  removeFile(): void {
    this.pack.delete(this.path);
    this.#editor.forget(this.path);
    this.#showFile(manifestPath);
    this.#changed();
  }

  #changed(): void {
    this.onChange();
    clearTimeout(this.#reloadTimer);
    this.#reloadTimer = window.setTimeout(() => {
      this.reload();
    }, typingPauseMilliseconds);
  }

  #showFile(shown: string): void {
    this.#editor.show(shown, textOf(this.pack, shown));
    this.#editor.mark(this.#error);
    const depth = (path: string): number => path.split("/").length;
    const paths = [...this.pack.keys()].sort((a, b) => depth(a) - depth(b) || a.localeCompare(b));
    const tabs = paths.map((path, index) => {
      const tab = Object.assign(document.createElement("button"), { textContent: path });
      tab.ariaCurrent = String(path === shown);
      tab.onclick = () => {
        this.#showFile(path);
        element("files", HTMLElement).querySelectorAll("button")[index]?.focus();
      };
      return tab;
    });
    element("files", HTMLElement).replaceChildren(...tabs);
    for (const id of ["rename-file", "delete-file"]) {
      element(id, HTMLButtonElement).disabled = shown === manifestPath;
    }
  }

  #showError(error: GameError | undefined): void {
    this.#error = error;
    this.#editor.mark(error);
    const button = element("error", HTMLButtonElement);
    button.textContent = error ? describe(error) : "";
    button.hidden = !error;
  }
}
