// The functions that the C++ calls. src/sdl/page.hpp says what each one does. WebAssembly passes
// only numbers, so text and pixels arrive as addresses in the program's memory.

import { gpuName, type Fullscreen, type RefreshRate } from "./display.ts";
import { isPlaceholder, type LaterDownloads } from "./downloads.ts";
import { svgs } from "./svg_images.ts";
import type { Area } from "./text_field.ts";

/** Bad input, such as a mistake in a mod. */
export interface GameError {
  /** The path as it was given in `files` or `args`, or "" if no file is to blame. */
  file: string;
  /** Counted from 1, or 0 if the whole file is to blame. */
  line: number;
  message: string;
}

export interface Memory {
  HEAPU8: Uint8Array<ArrayBuffer>;
  UTF8ToString(address: number): string;
  stringToUTF8(text: string, address: number, capacity: number): void;
}

export interface Page {
  canvas: HTMLCanvasElement;
  downloads: LaterDownloads;
  fullscreen: Fullscreen;
  refreshRate: RefreshRate;
  onError(error: GameError): void;
  /** These two are as the game last set them. They are acted on once its frame is over. */
  textField: Area;
  language: string;
}

type Import = (...numbers: number[]) => unknown;

/** `memory` is a function because the program does not exist yet when this is called. */
export function pageFunctions(page: Page, memory: () => Memory): Record<string, Import> {
  const { canvas } = page;
  const text = (address: number): string => memory().UTF8ToString(address);
  return {
    page_report_error(file, line, message) {
      page.onError({ file: text(file), line, message: text(message) });
    },

    page_is_placeholder: (path) => isPlaceholder(text(path)),
    page_download: (path) => page.downloads.request(text(path)),
    page_download_count: () => page.downloads.count,

    page_knows_svg: (svg) => svgs.has(text(svg)),
    page_is_loading_svg: (svg) => svgs.isLoading(text(svg)),
    page_load_svg(svg, tidied) {
      svgs.load(text(svg), text(tidied));
    },
    page_draw_svg(svg, width, height, address) {
      const pixels = svgs.draw(text(svg), width, height);
      memory().HEAPU8.set(pixels ?? [], address);
      return pixels !== null;
    },

    page_gpu_name(address, capacity) {
      memory().stringToUTF8(gpuName(), address, capacity);
    },
    page_show_pixels(address, width, height) {
      if (canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
      }
      const pixels = new Uint8ClampedArray(memory().HEAPU8.buffer, address, 4 * width * height);
      canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(pixels, width), 0, 0);
    },

    page_canvas_width: () => canvas.clientWidth,
    page_canvas_height: () => canvas.clientHeight,
    page_pixel_ratio: () => devicePixelRatio,
    page_refresh_rate: () => page.refreshRate.hertz,

    page_set_text_field(x, y, width, height) {
      page.textField = { x, y, width, height };
    },
    page_set_language(choice) {
      page.language = text(choice);
    },

    page_set_fullscreen: (on) => void page.fullscreen.set(on !== 0),
    page_is_fullscreen: () => page.fullscreen.on,
  };
}
