// A browser plays no sound until the player has pressed something, and a hidden tab should be quiet.

/** The rate that the game mixes at. The browser's resampler is better than SDL's. */
const sampleRate = 44_100;

/** Returns nothing if the browser has no sound. */
export function openSound(signal: AbortSignal): AudioContext | undefined {
  let context: AudioContext;
  try {
    context = new AudioContext({ sampleRate });
  } catch {
    return undefined;
  }
  const update = (): void => {
    if (context.state !== "closed") {
      void (document.hidden ? context.suspend() : context.resume());
    }
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "visibilitychange"]) {
    document.addEventListener(type, update, { capture: true, signal });
  }
  signal.addEventListener("abort", () => {
    if (context.state !== "closed") {
      void context.close();
    }
  });
  return context;
}
