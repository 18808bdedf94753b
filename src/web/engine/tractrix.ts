// The module through which any page runs the game. The site has it as engine/tractrix.js, and
// docs/web.md has examples.

import type { FileBytes, Files } from "./file_system.ts";
import { Game, pageFor } from "./game.ts";
import type { GameOptions } from "./options.ts";
import type { GameError } from "./page.ts";
import { Program, workFolder } from "./program.ts";

export { DownloadError } from "./downloads.ts";
export type { FileBytes, Files } from "./file_system.ts";
export { describe, type Game } from "./game.ts";
export { setLanguage, tr } from "./language.ts";
export { troubles, type GameOptions, type Mode, type Trouble } from "./options.ts";
export type { GameError } from "./page.ts";
export type { Action } from "./program.ts";

/**
 * Starts the game on a canvas, and resolves once it has drawn its first picture. It rejects, with a
 * message for the visitor, if the download fails or the arguments are wrong.
 */
export function startGame(options: GameOptions): Promise<Game> {
  return Game.start(options);
}

export interface CommandResult {
  status: number;
  /** The lines of standard output. */
  output: string[];
  errors: GameError[];
  /** The current folder, as the command left it. */
  files: FileBytes;
}

/** Runs a command that opens no window, such as `replay --verify`. The page waits meanwhile. */
export async function runCommand(args: string[], files: Files = {}): Promise<CommandResult> {
  const output: string[] = [];
  const errors: GameError[] = [];
  const program = await Program.load({
    page: pageFor(document.createElement("canvas"), (error) => errors.push(error)),
    onOutput: (line) => output.push(line),
  });
  program.files.writeAll(workFolder, files);
  const status = program.main(args);
  return { status, output, errors, files: program.files.readAll(workFolder) };
}
