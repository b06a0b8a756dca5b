-- Point at a cell to see the cheapest path there, and click to send the thief past the guards.

local keep = require("keep")

local graphics = love.graphics
local CELL = 32
local images, sprites = {}, {}

local function get_sprite(gid)
  if not sprites[gid] then
    local tile = keep.map:get_tile(gid)
    images[tile.image] = images[tile.image] or graphics.newImage("assets/" .. tile.image)
    tile.texture = images[tile.image]
    tile.quad = graphics.newQuad(tile.x, tile.y, tile.width, tile.height, tile.texture)
    sprites[gid] = tile
  end
  return sprites[gid]
end

local function draw_tile(gid, x, y, mirrored)
  local sprite = get_sprite(keep.map:animate(gid, love.timer.getTime()))
  local scale = CELL / keep.map:get_tile_size()
  graphics.setColor(1, 1, 1)
  graphics.draw(sprite.texture, sprite.quad, math.floor(x * CELL), math.floor(y * CELL), 0,
    mirrored ~= sprite.flip_horizontal and -scale or scale, sprite.flip_vertical and -scale or scale,
    sprite.width / 2, sprite.height / 2)
end

local function draw_level()
  local width, height = keep.map:get_size()
  for layer = 1, keep.map:get_n_layers() do
    for y = 0, height - 1 do
      for x = 0, width - 1 do
        local gid = keep.map:get_gid(layer, x, y)
        if gid then draw_tile(gid, x + 0.5, y + 0.5, false) end
      end
    end
  end
end

local function draw_sight(body)
  local cone, sight = math.rad(keep.map:get_number(body.id, "cone")), keep.map:get_number(body.id, "sight")
  local last
  graphics.setColor(1, 0.25, 0.2, 0.25)
  for ray = 0, 32 do
    local angle, reached = body.angle + cone * (ray / 32 - 0.5), body
    for length = 0.25, sight, 0.25 do
      local place = { x = body.x + length * math.cos(angle), y = body.y + length * math.sin(angle) }
      if not keep.grid:has_line_of_sight(body, place) then break end
      reached = place
    end
    if last then
      graphics.polygon("fill", body.x * CELL, body.y * CELL, last.x * CELL, last.y * CELL,
        reached.x * CELL, reached.y * CELL)
    end
    last = reached
  end
end

local function draw_body(body)
  local quarter = math.floor(body.angle / (math.pi / 2) + 0.5) % 4
  local facing = ({ "east", "south", "east", "north" })[quarter + 1]
  local gid = keep.map:get_object_gid(body.id)
  local id = keep.map:get_number(body.id, (body.walking and "sprite.walk." or "sprite.") .. facing)
  draw_tile(id and keep.map:find_gid(get_sprite(gid).tileset, id) or gid, body.x, body.y - 0.1, quarter == 2)

  if body.says_for > 0 then
    local width = graphics.getFont():getWidth(body.words) + 12
    local x, y = math.floor(body.x * CELL - width / 2), math.floor(body.y * CELL - 44)
    graphics.rectangle("fill", x, y, width, 22, 6)
    graphics.setColor(0.1, 0.08, 0.15)
    graphics.print(body.words, x + 6, y + 3)
  end
end

local function draw_path(path)
  for _, place in ipairs(path or {}) do
    graphics.setColor(0.1, 0.08, 0.15)
    graphics.circle("fill", place.x * CELL, place.y * CELL, 5)
    graphics.setColor(1, 1, 1)
    graphics.circle("fill", place.x * CELL, place.y * CELL, 3)
  end
end

local function cell_at(x, y) return { x = math.floor(x / CELL) + 0.5, y = math.floor(y / CELL) + 0.5 } end

function love.load()
  graphics.setDefaultFilter("nearest")
  graphics.setBackgroundColor(0.1, 0.08, 0.15)
  graphics.setNewFont(14)
  assert(love.filesystem.getInfo("assets"), "Export the project night-watch into this game's folder, as assets")
  keep.load(function(path) return (love.filesystem.read("assets/" .. path)) end)
end

function love.update(seconds) keep.update(math.min(seconds, 0.05)) end

function love.mousepressed(x, y) keep.goal = cell_at(x, y) end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
end

function love.draw()
  local path, cost = keep.grid:find_path(keep.thief, keep.goal or cell_at(love.mouse.getPosition()))
  draw_level()
  for _, body in ipairs(keep.bodies) do
    if body ~= keep.thief then draw_sight(body) end
  end
  draw_path(path)
  for _, body in ipairs(keep.bodies) do draw_body(body) end

  graphics.setColor(1, 1, 1)
  graphics.print(("Click to send the thief.    Caught: %d    %s"):format(keep.arrests,
    path and ("Cost of the path: %.1f"):format(cost) or "There is no way there"), 8, graphics.getHeight() - 22)
end
