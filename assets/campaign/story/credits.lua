-- The credits, which roll up the middle of the field.
local pen = require "story.pen"

local groups = {
  { tr "Code, art, words and music", tr "The Tractrix contributors" },
  { tr "After the curves of",
    tr "Claude Perrault, who pulled a watch across a table",
    tr "Christiaan Huygens and Gottfried Leibniz, who worked out its path",
    tr "Nathaniel Bowditch and Jules Lissajous, who set two swings at right angles" },
  { tr "Built with",
    "SDL, SDL_image, SDL_mixer, Lua, GLM, fmt, CLI11",
    "FreeType, HarfBuzz, FriBidi, libunistring, utf8proc, iconv, librsvg, NanoSVG",
    "toml++, pugixml, nlohmann-json, libzip, zlib",
    tr "doctest, NumPy, SciPy and Ogg Vorbis" },
  { tr "Lettered in", tr "Jura, JetBrains Mono, DejaVu Sans, M+ and WenQuanYi Micro Hei" },
  { tr "Led by", tr "You" },
}

local line_height, group_gap = 27, 26
local first_y, edge_fade = 440, 50
local top, bottom = field.top + 14, 500

local rows = { { text = "T R A C T R I X", y = 0, size = 40, colour = pen.paper } }
local height = 3 * line_height
for _, group in ipairs(groups) do
  for index, text in ipairs(group) do
    local is_heading = index == 1
    rows[#rows + 1] = { text = text, capitals = is_heading, y = height,
      size = is_heading and 14 or 19, colour = is_heading and pen.brass or pen.paper }
    height = height + line_height
  end
  height = height + group_gap
end

-- Draws the roll when the share `rolled` of it has gone by. It stops on the last line.
return function(h, rolled, opacity)
  local offset = lerp(first_y, field.y - rows[#rows].y, rolled)
  for _, row in ipairs(rows) do
    local y = offset + row.y
    if y > top and y < bottom then
      h:text(field.x, y, row.text, { size = row.size, colour = row.colour, align = "centre",
        capitals = row.capitals, width = field.width - 40,
        opacity = opacity * pen.fade(y - top, bottom - top, edge_fade) })
    end
  end
end
