-- Between Lua's values and Gridwit's. A point is { x =, y = }. An object is the table that the game
-- has paired with it, or else a stand-in, { object = id }. Nobody is nil.

local ffi = require("ffi")
local prefix = (...):gsub("values$", "")
local C, handle = require(prefix .. "c"), require(prefix .. "handle")

local values = {}
local Unpaired = {}

-- C knows an entity by a number that is never used twice.
function values.number_entity(context, entity)
  if type(entity) ~= "table" then error("an entity is a table, not " .. type(entity), 3) end
  if not context.numbers[entity] then
    context.last_number = context.last_number + 1
    context.numbers[entity], context.entities[context.last_number] = context.last_number, entity
  end
  return context.numbers[entity]
end

function values.from_object(context, object)
  if object == 0 then return nil end
  return context.entities[tonumber(handle.call(context, C.gw_context_get_entity, object))]
    or setmetatable({ object = object }, Unpaired)
end

function values.from_point(point)
  return { x = point.x, y = point.y }
end

function values.to_point(point)
  if type(point) ~= "table" or type(point.x) ~= "number" or type(point.y) ~= "number" then
    error("expected a table with the numbers x and y", 3)
  end
  return ffi.new("GwPoint", point.x, point.y)
end

function values.from_c(context, value)
  if value.type == C.GW_TYPE_BOOLEAN then return value.as.boolean end
  if value.type == C.GW_TYPE_NUMBER then return value.as.number end
  if value.type == C.GW_TYPE_STRING then return ffi.string(value.as.string) end
  if value.type == C.GW_TYPE_POINT then return values.from_point(value.as.point) end
  if value.type == C.GW_TYPE_OBJECT then return values.from_object(context, value.as.object) end
  return nil
end

-- The result points into a string, which the caller must hold on to.
function values.to_c(context, value)
  local result = ffi.new("GwValue")
  if type(value) == "boolean" then
    result.type, result.as.boolean = C.GW_TYPE_BOOLEAN, value
  elseif type(value) == "number" then
    result.type, result.as.number = C.GW_TYPE_NUMBER, value
  elseif type(value) == "string" then
    result.type, result.as.string = C.GW_TYPE_STRING, handle.text(value)
  elseif value == nil then
    result.type = C.GW_TYPE_OBJECT
  elseif context.numbers[value] then
    result.type = C.GW_TYPE_OBJECT
    result.as.object = handle.call(context, C.gw_context_get_object, context.numbers[value])
  elseif getmetatable(value) == Unpaired then
    result.type, result.as.object = C.GW_TYPE_OBJECT, value.object
  else
    result.type, result.as.point = C.GW_TYPE_POINT, values.to_point(value)
  end
  return result
end

return values
