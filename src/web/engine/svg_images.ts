// The browser's SVG rasteriser, as render/image/svg_workers_browser.cpp uses it. Loading an image
// takes until a later frame, but once it is loaded it can be drawn at any size at once.

interface Entry {
  image: HTMLImageElement;
  loading: boolean;
  askedAt: number;
}

// Each edit of a mod's art leaves an image behind. With this many, the unused ones are dropped.
const maxImages = 1000;
const unusedAfterMilliseconds = 10_000;

class SvgImages {
  /** By the text of the SVG. */
  readonly #entries = new Map<string, Entry>();
  #loadingCount = 0;

  get busy(): boolean {
    return this.#loadingCount > 0;
  }

  has(text: string): boolean {
    const entry = this.#entries.get(text);
    if (entry) {
      entry.askedAt = performance.now();
    }
    return entry !== undefined;
  }

  isLoading(text: string): boolean {
    return this.#entries.get(text)?.loading ?? false;
  }

  load(text: string, tidiedText: string): void {
    this.#dropUnused();
    const entry = { image: new Image(), loading: true, askedAt: performance.now() };
    const url = URL.createObjectURL(new Blob([tidiedText], { type: "image/svg+xml" }));
    entry.image.onload = entry.image.onerror = () => {
      entry.loading = false;
      --this.#loadingCount;
      URL.revokeObjectURL(url);
    };
    entry.image.src = url;
    ++this.#loadingCount;
    this.#entries.set(text, entry);
  }

  /** Returns null if the image is not loaded, is broken, or may not be read back. */
  draw(text: string, width: number, height: number): Uint8ClampedArray | null {
    const entry = this.#entries.get(text);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!entry || entry.loading || !context) {
      return null;
    }
    try {
      context.drawImage(entry.image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    } catch {
      return null;
    } finally {
      canvas.width = 0; // This frees its pixels now. Safari allows only so many in all.
    }
  }

  #dropUnused(): void {
    if (this.#entries.size >= maxImages) {
      const oldest = performance.now() - unusedAfterMilliseconds;
      for (const [text, entry] of this.#entries) {
        if (entry.askedAt < oldest) {
          this.#entries.delete(text);
        }
      }
    }
  }
}

/** All the games on a page share these, since loading them is much of the time to start. */
export const svgs = new SvgImages();
