// One copy of the C++ program, with memory and files of its own.

import createProgram from "tractrix:program";
import { loadEssentials } from "./downloads.ts";
import { FileSystem, type EmscriptenFS } from "./file_system.ts";
import { pageFunctions, type Memory, type Page } from "./page.ts";

/** The program's current folder, which holds the files that the page gives it. */
export const workFolder = "/work";
/** The player's own files. */
export const dataFolder = "/data";

/** In the order of `app::FrameResult`. */
export const frameResults = ["ended", "failed", "loading", "menu", "watching", "flying"] as const;

/** The first few of `input::Action`, in its order. */
// prettier-ignore
export const actions = [
  "up", "down", "left", "right", "fire", "focus", "reel", "bomb", "pause", "retry", "confirm", "back",
] as const;
export type Action = (typeof actions)[number];

/** The functions of src/app/exports.hpp, and their arguments. */
interface Exports {
  game_frame: [];
  game_interrupt: [];
  game_save: [];
  game_quit: [];
  game_reopen_window: [];
  game_touch_button: [action: number, down: boolean];
  game_drag_finger: [x: number, y: number];
  game_lift_finger: [];
  game_type: [text: string, composition: string];
  game_drop_file: [path: string];
  game_import_profile: [folder: string];
}

interface Emscripten extends Memory {
  FS: EmscriptenFS;
  ENV: Record<string, string>;
  specialHTMLTargets: Record<string, EventTarget>;
  callMain(args: string[]): number;
  ccall(name: string, result: "number", types: string[], args: unknown[]): number;
}

export interface ProgramSettings {
  page: Page;
  /** Without one, there is no sound. */
  audioContext?: AudioContext | undefined;
  /** Overrides the choice between WebGL and the game's own rasteriser. */
  renderer?: "webgl" | "software" | undefined;
  onOutput(line: string): void;
  onProgress?: ((fraction: number) => void) | undefined;
}

export class Program {
  readonly files: FileSystem;

  private constructor(private readonly emscripten: Emscripten) {
    this.files = new FileSystem(emscripten.FS);
  }

  static async load(settings: ProgramSettings): Promise<Program> {
    const { program, assets } = await loadEssentials(settings.onProgress);
    const emscripten = await new Promise<Emscripten>((resolve, reject) => {
      const created = createProgram({
        canvas: settings.page.canvas,
        page: pageFunctions(settings.page, () => emscripten),
        SDL2: { audioContext: settings.audioContext },
        print: (line: string) => {
          settings.onOutput(line);
        },
        preRun: (starting: Emscripten) => Object.assign(starting.ENV, environmentFor(settings)),
        instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
          WebAssembly.instantiate(program, imports).then(done, reject);
        },
      });
      (created as Promise<Emscripten>).then(resolve, reject);
    });
    // SDL looks for the element with this id. This lets each game on a page have its own.
    emscripten.specialHTMLTargets["#canvas"] = settings.page.canvas;
    const loaded = new Program(emscripten);
    loaded.files.writeAll("", assets);
    emscripten.FS.mkdirTree(dataFolder);
    emscripten.FS.mkdirTree(workFolder);
    emscripten.FS.chdir(workFolder);
    return loaded;
  }

  /** Runs `main`, and returns its exit status. If that opens a window, call `game_frame` next. */
  main(args: string[]): number {
    return this.emscripten.callMain(["--data-dir", dataFolder, ...args]);
  }

  call<Name extends keyof Exports>(name: Name, ...args: Exports[Name]): number {
    const types = args.map((argument) => typeof argument);
    return this.emscripten.ccall(name, "number", types, args);
  }
}

function environmentFor({ audioContext, renderer }: ProgramSettings): Record<string, string> {
  return {
    LANGUAGE: navigator.languages.join(":"), // Emscripten's own LANG has only the first.
    SDL_AUDIODRIVER: audioContext ? "emscripten" : "none",
    ...(renderer && { SDL_RENDER_DRIVER: renderer === "webgl" ? "opengles2" : "software" }),
  };
}
