// How a page says what game it wants, and how it hears from it.

import type { Files } from "./file_system.ts";
import { tr_noop } from "./language.ts";
import type { GameError } from "./page.ts";

/** What the game is showing. `watching` is a replay or the demo. */
export type Mode = "menu" | "watching" | "flying";

/** Trouble that the game lives through, and what to tell the player while it lasts. */
export const troubles = {
  download: tr_noop("Some sounds or fonts could not be downloaded. The game will keep trying."),
  graphics: tr_noop(
    "The browser has lost its graphics. If they do not come back, reload the page.",
  ),
  storage: tr_noop(
    "This browser will not store the game's files, because its storage is blocked or full. " +
      "To keep your scores, export them before you leave.",
  ),
} as const;
export type Trouble = keyof typeof troubles;

export interface GameOptions {
  /** CSS must set its size. The picture keeps a shape of 16:9 inside it. */
  canvas: HTMLCanvasElement;
  /** The desktop game's command line, such as `["lesson", "leash"]`. With none, the title opens. */
  args?: string[];
  /** Files that `args` may name, by their paths from the current folder. */
  files?: Files;
  /**
   * True unless the game is the whole page. An embedded game stores nothing, downloads only what it
   * needs, leaves Escape and the wheel to the page, and starts again if the player leaves it.
   */
  embedded?: boolean;
  /** True by default. Without sound, none is downloaded. */
  sound?: boolean;
  /** Where a finger may drag the ship. By default, the canvas. */
  dragArea?: HTMLElement;
  /** What fills the screen in full screen. By default, the canvas. */
  fullscreenElement?: Element;
  /** By default, WebGL is used if there is a real GPU behind it. */
  renderer?: "webgl" | "software" | undefined;

  /** How much of the first download has arrived, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  /** What the desktop game would print as an error. The game shows it too, if it can. */
  onError?: (error: GameError) => void;
  /** A line of standard output. `mod dev` prints one each time that it has loaded the files. */
  onOutput?: (line: string) => void;
  onMode?: (mode: Mode) => void;
  /** The language that the player has chosen: its code, or "auto". `setLanguage` takes it. */
  onLanguage?: (choice: string) => void;
  onTrouble?: (trouble: Trouble, lasting: boolean) => void;
  /** The game has stopped, and its canvas is empty. `failure` is null if the player quit. */
  onEnd?: (failure: Error | null) => void;
}
