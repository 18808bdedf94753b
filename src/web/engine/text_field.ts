// An input method editor (IME) and a phone's keyboard type only into an element that can be edited,
// and a canvas cannot. So while the game shows a text field, an invisible <input> lies over it and
// has the focus. It passes on all that it gets. At other times there is none, so the IME is off.

import { tr } from "./language.ts";

/** In CSS pixels, from the canvas's corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Gives the game finished `text`, and the `composition` that an IME is still working on. */
type Type = (text: string, composition: string) => void;

/** The `keyCode` of a key that an IME has taken. Safari gives no other sign for the last one. */
const takenByIme = 229;

export class TextField {
  readonly #input = document.createElement("input");

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly type: Type,
    signal: AbortSignal,
  ) {
    const input = this.#input;
    Object.assign(input, { tabIndex: -1, autocomplete: "off", spellcheck: false });
    // A phone would zoom in on a smaller font.
    input.style.cssText = "position: absolute; box-sizing: border-box; opacity: 0; font-size: 16px";
    const finish = (): void => {
      type(input.value, "");
      input.value = "";
    };
    input.addEventListener("compositionend", finish);
    input.addEventListener("input", (event) => {
      if (event instanceof InputEvent && event.isComposing) {
        type("", input.value);
      } else {
        finish();
      }
    });
    input.onkeydown = input.onkeyup = (event) => {
      this.#passOn(event);
    };
    const takeFocus = (): void => {
      // On a phone, that would bring the keyboard back whenever a letter on the canvas is tapped.
      if (input.isConnected && !matchMedia("(pointer: coarse)").matches) {
        input.focus({ preventScroll: true });
      }
    };
    canvas.addEventListener("focus", takeFocus, { signal });
  }

  /** Lays the input over `area`, or takes it away if that has no width. */
  place(area: Area): void {
    const { canvas } = this;
    const input = this.#input;
    if (area.width === 0) {
      const hadFocus = document.activeElement === input;
      input.remove();
      input.value = "";
      if (hadFocus) {
        canvas.focus({ preventScroll: true });
      }
      return;
    }
    const corner = canvas.getBoundingClientRect();
    Object.assign(input.style, {
      left: `${String(scrollX + corner.x + area.x)}px`,
      top: `${String(scrollY + corner.y + area.y)}px`,
      width: `${String(area.width)}px`,
      height: `${String(area.height)}px`,
    });
    if (!input.isConnected) {
      input.ariaLabel = tr("Your name");
      document.body.append(input);
      if (document.activeElement === canvas) {
        input.focus({ preventScroll: true });
      }
    }
  }

  #passOn(event: KeyboardEvent): void {
    const down = event.type === "keydown";
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- See `takenByIme`.
    if (down && (event.isComposing || event.keyCode === takenByIme)) {
      return;
    }
    const isShortcut = event.ctrlKey || event.metaKey; // Such as the one that pastes.
    const unhandled = this.canvas.dispatchEvent(new KeyboardEvent(event.type, event));
    // A letter must arrive in the same frame as its key, or the game takes Z for "confirm".
    const isLetter = down && event.key.length === 1 && !isShortcut;
    if (isLetter && !event.repeat) {
      this.type(event.key, "");
    }
    if (isLetter || (!unhandled && !isShortcut)) {
      event.preventDefault();
    }
  }
}
