// What the game needs to know about the screen: its GPU, its refresh rate, and full screen.

/** The name of the device behind WebGL, or "" if there is none or the browser knows it is slow. */
export function gpuName(): string {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) {
    return "";
  }
  const details = gl.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension("WEBGL_lose_context")?.loseContext(); // A page may have only a few contexts.
  return name;
}

/** A browser does not tell its refresh rate, so this measures it from the times of frames. */
export class RefreshRate {
  /** It is 0 until enough frames have been seen. */
  hertz = 0;
  #intervals: number[] = [];
  #lastTime = 0;

  noteFrame(time: number): void {
    this.#intervals.push(time - this.#lastTime);
    this.#lastTime = time;
    if (this.#intervals.length === 40) {
      // A missed frame makes a long interval, so only the shorter half is averaged.
      const shorter = this.#intervals.sort((a, b) => a - b).slice(0, 20);
      this.hertz = Math.round((1000 * shorter.length) / shorter.reduce((a, b) => a + b));
      this.#intervals = [];
    }
  }
}

export class Fullscreen {
  #requested: boolean | undefined;

  constructor(private readonly element: Element) {}

  /** While the browser considers a request, this is what was asked for. */
  get on(): boolean {
    return this.#requested ?? document.fullscreenElement === this.element;
  }

  /** A browser refuses unless a key or a button has just been pressed. */
  async set(on: boolean): Promise<void> {
    if (on === this.on) {
      return;
    }
    this.#requested = on;
    try {
      await Promise.resolve(); // So that the game sees the request even if it is refused at once.
      await (on ? this.element.requestFullscreen() : document.exitFullscreen());
    } catch {
      // `on` now tells the game that nothing has changed.
    } finally {
      this.#requested = undefined;
    }
  }
}
