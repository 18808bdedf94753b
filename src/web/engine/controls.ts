// SDL listens to the canvas for keys, the mouse and taps. This file keeps back from it the events
// that belong to the page, and adds dragging with a finger.

import type { Program } from "./program.ts";

const logicalSize = { width: 960, height: 540 };

/** Tab must lead out of the canvas, and the browser's own shortcuts must go on working. */
function isForBrowser(event: KeyboardEvent): boolean {
  return (
    event.metaKey ||
    ["Tab", "F5", "F6", "F11", "F12"].includes(event.key) ||
    (event.ctrlKey && /^[-+=0-9flprstw]$/i.test(event.key))
  );
}

/**
 * Call this before the game opens its window, so that these listeners come before SDL's. If the game
 * is `embedded` in a longer page, Escape hands the keys back to that page.
 */
export function shareEventsWithPage(
  canvas: HTMLCanvasElement,
  embedded: boolean,
  signal: AbortSignal,
): void {
  const options = { capture: true, signal };
  const onKey = (event: KeyboardEvent): void => {
    const leaves = embedded && event.key === "Escape";
    if (leaves || isForBrowser(event)) {
      event.stopImmediatePropagation();
    }
    if (leaves) {
      canvas.blur();
    }
  };
  const onWheel = (event: WheelEvent): void => {
    if (embedded || event.ctrlKey) {
      event.stopImmediatePropagation();
    }
  };
  const onPointerDown = (): void => {
    canvas.focus({ preventScroll: true });
  };
  const onContextMenu = (event: Event): void => {
    event.preventDefault(); // The right button goes back.
  };
  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", onKey, options);
  canvas.addEventListener("wheel", onWheel, { ...options, passive: true });
  canvas.addEventListener("pointerdown", onPointerDown, options);
  canvas.addEventListener("contextmenu", onContextMenu, options);
}

/** Tells the game how far fingers move in `area`, measured on the picture in the canvas. */
export function followFingers(
  area: HTMLElement,
  canvas: HTMLCanvasElement,
  call: Program["call"],
  signal: AbortSignal,
): void {
  const fingers = new Map<number, PointerEvent>();
  const onDown = (event: PointerEvent): void => {
    const onButton = event.target instanceof Element && event.target.closest("button, a");
    if (event.pointerType !== "mouse" && !onButton) {
      fingers.set(event.pointerId, event);
      call("game_drag_finger", 0, 0);
    }
  };
  const onMove = (event: PointerEvent): void => {
    const last = fingers.get(event.pointerId);
    const scale = Math.min(
      canvas.clientWidth / logicalSize.width,
      canvas.clientHeight / logicalSize.height,
    );
    if (last && scale > 0) {
      fingers.set(event.pointerId, event);
      const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
      call("game_drag_finger", x / scale, y / scale);
    }
  };
  const onUp = (event: PointerEvent): void => {
    if (fingers.delete(event.pointerId) && fingers.size === 0) {
      call("game_lift_finger");
    }
  };
  area.style.touchAction = "none";
  area.addEventListener("pointerdown", onDown, { signal });
  window.addEventListener("pointermove", onMove, { signal });
  window.addEventListener("pointerup", onUp, { signal });
  window.addEventListener("pointercancel", onUp, { signal });
}
