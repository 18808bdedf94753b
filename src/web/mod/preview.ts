// The game beside the editor: `mod dev`, on a copy of the pack. It is an embedded game, so it has
// no way to reach the visitor's scores and settings.

import { startGame, troubles, type Game, type GameError } from "../engine/tractrix.ts";
import { messageOf } from "../play/elements.ts";
import { inFolder, textOf, type Pack } from "./pack.ts";

const folder = "pack";
const starting = "Starting the game…";

export interface PreviewListener {
  onStatus(text: string): void;
  /** `file` is a path in the pack, if the mistake is there. Undefined takes the last one back. */
  onError(error: GameError | undefined): void;
}

/** The id of the first ship that the pack declares. Whoever edits a ship wants to fly it. */
function shipOf(pack: Pack): string | undefined {
  const scripts = [...pack.keys()].filter((path) => path.endsWith(".lua"));
  const text = scripts.map((path) => textOf(pack, path)).join("\n");
  return /^[\w =]{0,80}player_ship\s*\{\s*id\s*=\s*"([\w-]+)"/m.exec(text)?.[1];
}

export class Preview {
  sound = false;
  #game: Game | undefined;
  #ship: string | undefined;
  /** Starts and reloads happen in turn, since a start takes a while. */
  #queue = Promise.resolve();

  constructor(
    private readonly screen: HTMLElement,
    private readonly listener: PreviewListener,
  ) {}

  /** Plays the pack from its beginning. */
  restart(pack: Pack): void {
    this.listener.onStatus(starting);
    this.#queue = this.#queue.then(() => this.#start(pack));
  }

  /** Comes back to the same moment of play, with the pack as it is now. */
  reload(pack: Pack): void {
    this.#queue = this.#queue.then(async () => {
      if (this.#game && (shipOf(pack) ?? this.#ship) === this.#ship) {
        this.listener.onError(undefined);
        this.#game.reload(inFolder(pack, folder));
      } else {
        await this.#start(pack);
      }
    });
  }

  async #start(pack: Pack): Promise<void> {
    const { listener } = this;
    this.#game?.stop();
    this.#game = undefined;
    this.#ship = shipOf(pack);
    const canvas = document.createElement("canvas");
    canvas.role = "application";
    canvas.ariaLabel = "Your pack, running. The arrows move, Z fires, and Tab leaves.";
    this.screen.replaceChildren(canvas);
    listener.onError(undefined);
    listener.onStatus(starting);
    const onEnd = (failure: unknown): void => {
      this.#game?.stop();
      this.#game = undefined;
      listener.onStatus(failure ? messageOf(failure) : "The game has stopped.");
    };
    try {
      this.#game = await startGame({
        canvas,
        args: ["mod", "dev", folder, ...(this.#ship ? [`--ship=${this.#ship}`] : [])],
        files: inFolder(pack, folder),
        sound: this.sound,
        onEnd,
        onProgress: (fraction) => {
          const percent = String(Math.round(100 * fraction));
          listener.onStatus(fraction < 1 ? `Downloading the game: ${percent}%` : starting);
        },
        onOutput: (line) => {
          listener.onStatus(line);
        },
        onTrouble: (trouble, lasting) => {
          listener.onStatus(lasting ? troubles[trouble] : "");
        },
        onError: (error) => {
          listener.onStatus("");
          listener.onError({ ...error, file: error.file.replace(new RegExp(`^${folder}/`), "") });
        },
      });
    } catch (failure) {
      onEnd(failure);
    }
  }
}
