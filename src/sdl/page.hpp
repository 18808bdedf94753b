// All that the game asks of the web page round it, beyond what SDL does. These functions are
// written in TypeScript, in src/web/engine/page.ts, and only files named *_browser.cpp call them.
// app/exports.hpp has the calls that go the other way. All text is UTF-8.

#pragma once

#include <cstdint>

extern "C" {

/// `file` may be empty, and `line` 0.
void page_report_error(const char* file, int line, const char* problem);

/// Whether the file at this path only stands in for a large one, which is downloaded later.
bool page_is_placeholder(const char* path);
/// Whether that large file is now at the same path under /downloads. If not, it is fetched next.
bool page_download(const char* path);
int page_download_count();

/// Whether `page_load_svg` has been given this SVG.
bool page_knows_svg(const char* text);
void page_load_svg(const char* text, const char* tidied_text);
bool page_is_loading_svg(const char* text);
/// Fills in R, G, B and A bytes, not premultiplied. Returns false if the SVG cannot be drawn.
bool page_draw_svg(const char* text, int width, int height, void* pixels);

/// The name of the device behind WebGL, or an empty string if there is no fast one.
void page_gpu_name(char* name, int capacity);
/// Puts R, G, B and A bytes on the canvas, stretched to fill it.
void page_show_pixels(const std::uint32_t* pixels, int width, int height);

// The size of the canvas in CSS pixels, and how many of the display's pixels make one of those.
int page_canvas_width();
int page_canvas_height();
float page_pixel_ratio();
int page_refresh_rate();

/// Where text is being typed, in CSS pixels from the canvas's corner. A width of 0 means nowhere.
void page_set_text_field(int x, int y, int width, int height);

/// The player's choice: a language's code, or "auto".
void page_set_language(const char* choice);

void page_set_fullscreen(bool on);
/// It is also true while the browser considers the request.
bool page_is_fullscreen();
}
