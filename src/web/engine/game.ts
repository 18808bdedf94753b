// A running game: it asks the program for a frame whenever the display wants one, and tells it what
// happens to the page.

import { followFingers, shareEventsWithPage } from "./controls.ts";
import { Fullscreen, RefreshRate } from "./display.ts";
import { LaterDownloads } from "./downloads.ts";
import type { FileBytes, Files } from "./file_system.ts";
import { tr } from "./language.ts";
import type { GameOptions, Mode } from "./options.ts";
import type { GameError, Page } from "./page.ts";
import { actions, dataFolder, frameResults, Program, workFolder, type Action } from "./program.ts";
import { exportArchive, importArchive } from "./save_archive.ts";
import { Saves } from "./saves.ts";
import { openSound } from "./sound.ts";
import { svgs } from "./svg_images.ts";
import { TextField } from "./text_field.ts";

const dropFolder = "/dropped";
const noTextField = { x: 0, y: 0, width: 0, height: 0 };

/** As the desktop game prints it: "file:line: message". */
export function describe({ file, line, message }: GameError): string {
  const place = line > 0 ? `${file}:${String(line)}` : file;
  return file ? `${place}: ${message}` : message;
}

export function pageFor(
  canvas: HTMLCanvasElement,
  onError: Page["onError"],
  fullscreenElement: Element = canvas,
): Page {
  return {
    canvas,
    onError,
    downloads: new LaterDownloads(),
    fullscreen: new Fullscreen(fullscreenElement),
    refreshRate: new RefreshRate(),
    textField: noTextField,
    language: "",
  };
}

export class Game {
  readonly #options: GameOptions;
  readonly #embedded: boolean;
  readonly #page: Page;
  readonly #stopped = new AbortController();
  readonly #textField: TextField;
  #program!: Program;
  #saves: Saves | undefined;
  #lastError: GameError | undefined;
  #mode: Mode | undefined;
  #language = "";
  #running = false;
  #inView = true;
  #hasGraphics = true;
  #drops = 0;
  /** Settles the promise of `start`. It is unset once the first picture has been drawn. */
  #starting: { resolve(): void; reject(failure: Error): void } | undefined;

  private constructor(options: GameOptions) {
    this.#options = options;
    this.#embedded = options.embedded ?? true;
    const onError = (error: GameError): void => {
      this.#lastError = error;
      // The program is in the middle of a call, and the listener may want to make another.
      queueMicrotask(() => options.onError?.(error));
    };
    this.#page = pageFor(options.canvas, onError, options.fullscreenElement);
    const type = (text: string, composition: string): void => {
      this.#call("game_type", text, composition);
    };
    this.#textField = new TextField(options.canvas, type, this.#stopped.signal);
  }

  static async start(options: GameOptions): Promise<Game> {
    const game = new Game(options);
    try {
      await game.#start();
    } catch (error) {
      game.stop();
      throw error;
    }
    return game;
  }

  /** Replaces the files from the options. `mod dev` then reloads, at the same moment of play. */
  reload(files: Files): void {
    this.#program.files.empty(workFolder);
    this.#program.files.writeAll(workFolder, files);
  }

  /** Reads a folder of the program's, such as "/assets/mods/comet" or "/assets/template/stage". */
  readFolder(folder: string): FileBytes {
    return this.#program.files.readAll(folder);
  }

  /** Opens a replay, a zip or a folder. `name` is that file or folder among `files`. */
  open(name: string, files: Files): void {
    const folder = `${dropFolder}/${String(++this.#drops)}`;
    this.#program.files.writeAll(folder, files);
    this.#call("game_drop_file", `${folder}/${name}`);
  }

  /** Presses or releases a button on a touch screen. */
  press(action: Action, down: boolean): void {
    this.#call("game_touch_button", actions.indexOf(action), down);
  }

  toggleFullscreen(): void {
    void this.#page.fullscreen.set(!this.#page.fullscreen.on);
  }

  /** The player's settings, scores, replays and mods, as a zip. */
  exportSaves(): Uint8Array<ArrayBuffer> {
    this.#call("game_save");
    return exportArchive(this.#program);
  }

  /** Adds such a zip to the player's files, or throws an Error that says why not. */
  importSaves(zip: Uint8Array): void {
    if (!this.#running) {
      throw new Error(tr("Start the game first."));
    }
    if (!importArchive(this.#program, zip)) {
      throw this.#failure();
    }
    this.#saves?.store();
  }

  /** The replay of the game that was played last, up to now. */
  latestReplay(): { name: string; bytes: Uint8Array<ArrayBuffer> } | undefined {
    this.#call("game_save");
    const folder = `${dataFolder}/replays/recent`;
    const name = this.#program.files.list(folder).sort().at(-1);
    return name
      ? { name, bytes: this.#program.files.raw.readFile(`${folder}/${name}`) }
      : undefined;
  }

  /** Ends the game for good, and stops listening to the page. */
  stop(): void {
    if (!this.#stopped.signal.aborted) {
      this.#quit();
      this.#running = false;
      this.#textField.place(noTextField);
      this.#saves?.close();
      this.#stopped.abort();
    }
  }

  async #start(): Promise<void> {
    const options = this.#options;
    const { signal } = this.#stopped;
    this.#program = await Program.load({
      page: this.#page,
      audioContext: (options.sound ?? true) ? openSound(signal) : undefined,
      renderer: options.renderer,
      onProgress: options.onProgress,
      onOutput: (line) => {
        queueMicrotask(() => options.onOutput?.(line));
      },
    });
    const { files } = this.#program;
    files.writeAll(workFolder, options.files ?? {});
    if (!this.#embedded) {
      this.#saves = new Saves(files, (failing) => options.onTrouble?.("storage", failing));
      await this.#saves.load();
    }
    this.#listen(signal);
    const onFailing = (failing: boolean): void => options.onTrouble?.("download", failing);
    this.#page.downloads.connect(files, onFailing, signal);
    await new Promise<void>((resolve, reject) => {
      this.#starting = { resolve, reject };
      this.#runMain();
      this.#requestFrame();
    });
    // By the next frame, the first picture is on the screen.
    requestAnimationFrame(() => {
      void this.#page.downloads.start(!this.#embedded);
    });
  }

  #runMain(): void {
    this.#running = true;
    if (this.#guarded(() => this.#program.main(this.#options.args ?? [])) !== 0) {
      this.#end(this.#failure());
    }
  }

  #listen(signal: AbortSignal): void {
    const { canvas, dragArea = canvas, onTrouble } = this.#options;
    const on = (target: EventTarget, type: string, listener: (event: Event) => void): void => {
      target.addEventListener(type, listener, { signal });
    };
    const pause = (): void => void this.#call("game_interrupt");
    // A phone may close a hidden tab without telling it.
    const pauseAndSave = (): void => {
      pause();
      this.#call("game_save");
      this.#saves?.storeIfChanged();
    };
    shareEventsWithPage(canvas, this.#embedded, signal);
    followFingers(dragArea, canvas, this.#call, signal);
    on(canvas, "blur", pause);
    on(document, "fullscreenchange", pause);
    on(document, "visibilitychange", () => {
      if (document.hidden) {
        pauseAndSave();
      }
    });
    on(window, "pagehide", () => {
      this.#quit();
    });
    on(canvas, "webglcontextlost", (event) => {
      event.preventDefault(); // This asks the browser to restore it.
      this.#hasGraphics = false;
      pauseAndSave();
      onTrouble?.("graphics", true);
    });
    on(canvas, "webglcontextrestored", () => {
      this.#hasGraphics = true;
      onTrouble?.("graphics", false);
      if (!this.#call("game_reopen_window")) {
        this.#end(this.#failure());
      }
    });
    const observer = new IntersectionObserver((changes) => {
      this.#inView = changes.at(-1)?.isIntersecting ?? true;
    });
    observer.observe(canvas);
    on(signal, "abort", () => {
      observer.disconnect();
    });
  }

  #requestFrame(): void {
    requestAnimationFrame((time) => {
      if (!this.#running) {
        return;
      }
      this.#requestFrame();
      this.#page.refreshRate.noteFrame(time);
      // While SVGs load, a frame would only ask after each of them again, and slow them down.
      if (this.#hasGraphics && !svgs.busy && (this.#inView || this.#starting)) {
        this.#frame();
      }
    });
  }

  #frame(): void {
    const result = frameResults[this.#call("game_frame")] ?? "failed";
    this.#saves?.storeIfChanged();
    if (this.#page.language !== this.#language) {
      this.#language = this.#page.language;
      this.#options.onLanguage?.(this.#language);
    }
    // The first picture must have all of its text.
    const lacksFont = this.#starting && this.#page.downloads.awaitsFont;
    if (!this.#running || result === "loading" || (lacksFont && result !== "failed")) {
      return;
    }
    this.#textField.place(this.#page.textField);
    if (result === "failed") {
      this.#end(this.#failure());
    } else if (result === "ended" && this.#embedded && !this.#starting) {
      this.#runMain();
    } else if (result === "ended") {
      this.#end(null);
    } else if (result !== this.#mode) {
      this.#mode = result;
      this.#starting?.resolve();
      this.#starting = undefined;
      this.#options.onMode?.(result);
    }
  }

  #quit(): void {
    this.#call("game_quit");
    this.#saves?.storeIfChanged();
  }

  #end(failure: Error | null): void {
    if (!this.#running) {
      return;
    }
    this.#running = false;
    this.#textField.place(noTextField);
    if (this.#starting) {
      this.#starting.reject(failure ?? new Error("These arguments open no window."));
    } else {
      this.#options.onEnd?.(failure);
    }
  }

  #failure(): Error {
    return new Error(this.#lastError ? describe(this.#lastError) : tr("The game stopped."));
  }

  readonly #call: Program["call"] = (name, ...args) =>
    this.#guarded(() => this.#program.call(name, ...args));

  /** After a crash, such as running out of memory, the program must never be called again. */
  #guarded(call: () => number): number {
    try {
      return this.#running ? call() : 0;
    } catch (cause) {
      console.error(cause);
      this.#end(new Error(tr("The game crashed ({}).", String(cause)), { cause }));
      return 0;
    }
  }
}
