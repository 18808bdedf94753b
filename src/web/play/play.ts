// The page that is the whole game: it starts it, and connects the buttons round it.

import { describe, startGame, tr, troubles, type Game } from "../engine/tractrix.ts";
import { element, hideNotice, messageOf, showNotice } from "./elements.ts";
import { showPageIn } from "./page_language.ts";
import { connectTouchButtons, detectTouch } from "./touch_buttons.ts";
import { bytesOf, chooseFile, download, readDropped, uploadOf, type Upload } from "./user_files.ts";

const canvas = element("game", HTMLCanvasElement);
const stage = element("stage", HTMLElement);
const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);

/** Covers the empty canvas with a message, and a button that loads the page again. */
function showEnd(message: string, again: string): void {
  document.body.dataset["mode"] = "ended";
  element("cover-message", HTMLElement).textContent = message;
  const button = element("again", HTMLButtonElement);
  button.textContent = again;
  progress.hidden = true;
  cover.hidden = button.hidden = false;
  button.focus();
}

function showFailure(error: unknown): void {
  console.error(error);
  const tooOld = error instanceof WebAssembly.CompileError;
  showEnd(
    tooOld ? tr("This browser is too old to run the game.") : messageOf(error),
    tr("Try again"),
  );
}

/** Does something that the player asked for, and says so if it fails. */
async function attempt(action: () => Promise<void> | void): Promise<void> {
  hideNotice("file");
  try {
    await action();
  } catch (error) {
    showNotice("file", messageOf(error));
  }
}

function open(game: Game, upload: Upload | undefined): void {
  if (upload && document.body.dataset["mode"] === "ended") {
    throw new Error(tr("Start the game first."));
  }
  if (upload) {
    game.open(upload.name, upload.files);
    canvas.focus();
  }
}

function connectTools(game: Game): void {
  const tools: Record<string, () => Promise<void> | void> = {
    async open() {
      const file = await chooseFile();
      open(game, file && (await uploadOf(file)));
    },
    "save-replay"() {
      const replay = game.latestReplay();
      if (!replay) {
        throw new Error(tr("There is no replay yet. Play a game first."));
      }
      download(replay.name, replay.bytes);
    },
    export() {
      download("tractrix-saves.zip", game.exportSaves());
    },
    async import() {
      const file = await chooseFile();
      if (file) {
        game.importSaves(await bytesOf(file));
        showNotice("file", tr("The saves have been added to yours."));
      }
    },
    fullscreen() {
      game.toggleFullscreen();
    },
  };
  for (const [id, action] of Object.entries(tools)) {
    const button = element(id, HTMLButtonElement);
    button.disabled = false;
    button.onclick = () => {
      element("tools", HTMLElement).togglePopover(false);
      canvas.focus();
      void attempt(action);
    };
  }
  element("fullscreen", HTMLElement).hidden = !document.fullscreenEnabled;
}

/** A file that is dropped while the game loads is opened once it has. */
function connectDrops(starting: Promise<Game>): void {
  window.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    event.preventDefault(); // The browser would leave the page, to show the file.
    void attempt(async () => {
      const upload = event.dataTransfer ? await readDropped(event.dataTransfer) : undefined;
      open(await starting, upload);
    });
  });
}

function start(): Promise<Game> {
  const asked = new URLSearchParams(location.search).get("renderer");
  return startGame({
    canvas,
    embedded: false,
    dragArea: stage,
    fullscreenElement: document.documentElement,
    renderer: asked === "webgl" || asked === "software" ? asked : undefined,
    onProgress(fraction) {
      progress.value = fraction;
    },
    onMode(mode) {
      document.body.dataset["mode"] = mode;
    },
    onLanguage: showPageIn,
    onError(error) {
      console.error(describe(error));
    },
    onTrouble(trouble, lasting) {
      if (lasting) {
        showNotice(trouble, tr(troubles[trouble]));
      } else {
        hideNotice(trouble);
      }
    },
    onEnd(failure) {
      if (failure) {
        showFailure(failure);
      } else {
        showEnd(tr("Thank you for playing."), tr("Play again"));
      }
    },
  });
}

showPageIn("auto"); // Until the game tells the player's own choice.
detectTouch();
const starting = start();
connectDrops(starting);
starting.then((game) => {
  connectTools(game);
  connectTouchButtons(stage, game);
  cover.hidden = true;
  canvas.focus();
}, showFailure);
