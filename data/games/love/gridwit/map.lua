-- A level to draw and to start agents from. Objects go by Tiled's ids, and layers count from 1.

local ffi = require("ffi")
local prefix = (...):gsub("map$", "")
local C, handle = require(prefix .. "c"), require(prefix .. "handle")
local Agent, values = require(prefix .. "agent"), require(prefix .. "values")
local call, text = handle.call, handle.text

local Map = handle.class()

local function unless_zero(number) return number ~= 0 and number or nil end

local function get_point(map, func, object)
  local point = ffi.new("GwPoint")
  return call(map, func, object, point) and values.from_point(point) or nil
end

function Map:get_size() return call(self, C.gw_map_get_width), call(self, C.gw_map_get_height) end

function Map:get_tile_size()
  return call(self, C.gw_map_get_tile_width), call(self, C.gw_map_get_tile_height)
end

function Map:objects()
  return function(_, after) return unless_zero(call(self, C.gw_map_get_next_object, after)) end, nil, 0
end

function Map:find_object(name) return unless_zero(call(self, C.gw_map_find_object, text(name))) end
function Map:get_name(object) return handle.string(call(self, C.gw_map_get_name, object)) end
function Map:get_class(object) return handle.string(call(self, C.gw_map_get_class, object)) end
function Map:has_behaviour(object) return call(self, C.gw_map_has_behaviour, object) end
function Map:get_position(object) return get_point(self, C.gw_map_get_position, object) end
function Map:get_facing(object) return get_point(self, C.gw_map_get_facing, object) end
function Map:get_object_gid(object) return unless_zero(call(self, C.gw_map_get_object_gid, object)) end
function Map:get_route(object) return unless_zero(call(self, C.gw_map_get_route, object)) end

function Map:get_property(object, name)
  return handle.string(call(self, C.gw_map_get_property, object, text(name)))
end

function Map:get_number(object, name)
  local number = call(self, C.gw_map_get_number, object, text(name), 0 / 0)
  return number == number and number or nil
end

function Map:get_stop(route, step)
  local place, wait, facing = ffi.new("GwPoint"), ffi.new("double[1]"), ffi.new("GwPoint")
  if not call(self, C.gw_map_get_stop, route or 0, step - 1, place, wait, facing) then return nil end
  local turns = facing.x ~= 0 or facing.y ~= 0
  return values.from_point(place), wait[0], turns and values.from_point(facing) or nil
end

function Map:get_n_layers() return call(self, C.gw_map_get_n_layers) end
function Map:get_layer_name(layer) return handle.string(call(self, C.gw_map_get_layer_name, layer - 1)) end
function Map:get_layer_opacity(layer) return call(self, C.gw_map_get_layer_opacity, layer - 1) end
function Map:get_gid(layer, x, y) return unless_zero(call(self, C.gw_map_get_gid, layer - 1, x, y)) end
function Map:find_gid(tileset, id) return unless_zero(call(self, C.gw_map_find_gid, text(tileset), id)) end
function Map:animate(gid, seconds) return call(self, C.gw_map_animate, gid, seconds) end

local plain_fields = {
  "id", "x", "y", "width", "height", "offset_x", "offset_y",
  "flip_diagonal", "flip_horizontal", "flip_vertical",
}

function Map:get_tile(gid)
  local tile = ffi.new("GwMapTile")
  if not call(self, C.gw_map_get_tile, gid, tile) then return nil end
  local copy = { image = handle.string(tile.image), tileset = handle.string(tile.tileset) }
  for _, field in ipairs(plain_fields) do copy[field] = tile[field] end
  return copy
end

function Map:new_agent(object_or_type, entity)
  local new = type(object_or_type) == "string" and C.gw_agent_new_from_type or C.gw_agent_new_from_map
  local agent, message = handle.load(Agent, C.gw_agent_free, self, new, object_or_type)
  if agent and entity then agent:set_entity(entity) end
  return agent, message
end

return Map
