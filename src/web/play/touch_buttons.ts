// The buttons beside the picture on a touch screen. play.css chooses which of them show.

import type { Action, Game } from "../engine/tractrix.ts";

/** Lays the page out for touch on a phone, or as soon as any other screen is touched. */
export function detectTouch(): void {
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  window.addEventListener("pointerup", (event) => {
    if (event.pointerType === "touch") {
      document.body.classList.add("touch");
    }
  });
}

export function connectTouchButtons(stage: HTMLElement, game: Game): void {
  // A tap or a click would take the focus from the canvas, and that pauses the game.
  for (const type of ["touchstart", "mousedown", "contextmenu"]) {
    stage.addEventListener(type, (event) => {
      event.preventDefault();
      stage.querySelector("canvas")?.focus();
    });
  }
  for (const button of stage.querySelectorAll<HTMLElement>("[data-action]")) {
    let finger: number | undefined;
    const hold = (by: number | undefined): void => {
      finger = by;
      button.classList.toggle("held", by !== undefined);
      game.press(button.dataset["action"] as Action, by !== undefined);
    };
    button.addEventListener("pointerdown", (event) => {
      hold(event.pointerId);
    });
    // The button may be hidden by the time that the finger lifts, so the window listens for that.
    for (const type of ["pointerup", "pointercancel"] as const) {
      window.addEventListener(type, (event) => {
        if (event.pointerId === finger) {
          hold(undefined);
        }
      });
    }
  }
}
