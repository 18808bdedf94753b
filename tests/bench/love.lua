-- The rival in frame_bench.cpp, which writes the sprites and images that this draws.
-- Prints the median ms of CPU to fill the batches and for a whole frame, and the draw calls.
local graphics = love.graphics
local ATLAS_SIDE, SMALL_SIDE = 1024, 256

-- Small images share an atlas, so that all the bullets are one batch, in their proper order.
local function look_loader(atlas_pixels, atlas)
  local looks, next_x = {}, 1
  return function(name)
    if not looks[name] then
      local pixels = love.image.newImageData(name .. ".png")
      local w, h = pixels:getDimensions()
      if math.max(w, h) > SMALL_SIDE then
        local quad = graphics.newQuad(0, 0, w, h, w, h)
        looks[name] = { image = graphics.newImage(pixels), quad = quad }
      else
        assert(next_x + w < ATLAS_SIDE, "the atlas is full")
        atlas_pixels:paste(pixels, next_x, 1, 0, 0, w, h)
        local quad = graphics.newQuad(next_x, 1, w, h, ATLAS_SIDE, ATLAS_SIDE)
        looks[name] = { image = atlas, quad = quad }
        next_x = next_x + w + 2
      end
      looks[name].x, looks[name].y = w / 2, h / 2
    end
    return looks[name]
  end
end

local function load_layers()
  local atlas_pixels = love.image.newImageData(ATLAS_SIDE, ATLAS_SIDE)
  local atlas = graphics.newImage(atlas_pixels)
  local look_named, layers = look_loader(atlas_pixels, atlas), {}
  for line in love.filesystem.lines("sprites.txt") do
    local sprite = {}
    for word in line:gmatch("%S+") do sprite[#sprite + 1] = tonumber(word) end
    sprite.look = look_named(sprite[1])
    local image = sprite.look.image
    if #layers == 0 or layers[#layers].image ~= image then
      local batch = graphics.newSpriteBatch(image, 1000, "stream")
      layers[#layers + 1] = { image = image, batch = batch }
    end
    table.insert(layers[#layers], sprite)
  end
  atlas:replacePixels(atlas_pixels)
  return layers
end

local function fill(layer)
  layer.batch:clear()
  for _, s in ipairs(layer) do
    layer.batch:add(s.look.quad, s[2], s[3], s[4], s[5], s[6], s.look.x, s.look.y)
  end
end

local function median(values)
  table.sort(values)
  return 1000 * values[math.ceil(#values / 2)]
end

function love.errorhandler(message) print(message) end

function love.run()
  love.window.setMode(960, 540, { vsync = 0 })
  local layers, building, whole, draw_calls = load_layers(), {}, {}, 0
  local sky = graphics.newMesh({ { 0, 0, 0, 0, 0, 0, 0.1 }, { 960, 0, 0, 0, 0, 0, 0.1 },
    { 960, 540, 0, 0, 0.1, 0.2, 0.4 }, { 0, 540, 0, 0, 0.1, 0.2, 0.4 } })
  for frame = 1, tonumber(arg[2]) do
    love.event.pump()
    local start = os.clock()
    for _, layer in ipairs(layers) do fill(layer) end
    building[frame] = os.clock() - start
    graphics.clear()
    graphics.draw(sky)
    for _, layer in ipairs(layers) do graphics.draw(layer.batch) end
    draw_calls = graphics.getStats().drawcalls
    graphics.present()
    whole[frame] = os.clock() - start
  end
  print(median(building), median(whole), draw_calls)
  return function() return 0 end
end
