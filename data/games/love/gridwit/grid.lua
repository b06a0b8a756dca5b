-- A cost grid, and paths on it. A cell is given by any point in it.

local ffi = require("ffi")
local prefix = (...):gsub("grid$", "")
local C, handle = require(prefix .. "c"), require(prefix .. "handle")
local values = require(prefix .. "values")
local call = handle.call

local Grid = handle.class()

local function to_cell(place)
  local point = values.to_point(place)
  return ffi.new("GwCell", math.floor(point.x), math.floor(point.y))
end

function Grid:get_size() return call(self, C.gw_grid_get_width), call(self, C.gw_grid_get_height) end

function Grid:get_cell(place)
  local at, cell = to_cell(place), ffi.new("GwGridCell")
  call(self, C.gw_grid_get_cell, at.x, at.y, cell)
  return cell.cost, cell.blocks_sight
end

function Grid:set_cell(place, cost, blocks_sight)
  if not (cost >= 0 and cost < math.huge) then error("a cost is positive, or 0 for a wall", 2) end
  local at, all_sides = to_cell(place), 63
  local cell = ffi.new("GwGridCell", cost, all_sides, all_sides, blocks_sight or false)
  call(self, C.gw_grid_set_cell, at.x, at.y, cell)
end

function Grid:has_line_of_sight(from, to)
  return call(self, C.gw_grid_has_line_of_sight, values.to_point(from), values.to_point(to))
end

function Grid:find_path(from, to, moves)
  if moves ~= nil and moves ~= 4 and moves ~= 8 then error("there are 4 or 8 moves", 2) end
  self.path = self.path or ffi.gc(C.gw_path_new(), C.gw_path_free)
  assert(handle.try(self, C.gw_grid_find_path, to_cell(from), to_cell(to), moves or 8, self.path))

  local count, centres = ffi.new("size_t[1]"), {}
  local cells = C.gw_path_get_cells(self.path, count)
  if count[0] == 0 then return nil end
  for i = 0, tonumber(count[0]) - 1 do centres[i + 1] = { x = cells[i].x + 0.5, y = cells[i].y + 0.5 } end
  return centres, C.gw_path_get_cost(self.path)
end

return Grid
