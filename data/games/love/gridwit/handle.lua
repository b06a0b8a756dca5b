-- Who frees what and when, and the one way into the library.
--
-- A handle is a table with a `pointer` and its `context`. C's side of a context is its `estate`,
-- which refers to no handle, so that the collector can take them in any order.

local ffi = require("ffi")
local C = require((...):gsub("handle$", "c"))

local handle = {}

-- The context whose call is under way, and the first error that a callback has raised in it.
local running, raised

local function release(estate, pointer)
  local free = estate.owned[pointer]
  estate.owned[pointer] = nil
  if free then free(pointer) end
end

local function close(estate)
  for pointer in pairs(estate.owned) do release(estate, pointer) end
  C.gw_context_free(estate.pointer)
end

function handle.new_context(class)
  local estate = { pointer = C.gw_context_new(), owned = {}, doomed = {}, depth = 0 }
  local context = setmetatable({ pointer = estate.pointer, estate = estate }, class)
  context.context = context
  context.guard = ffi.gc(ffi.new("char[1]"), function() close(estate) end)
  return context
end

function handle.new(class, context, pointer, free)
  local estate = context.estate
  estate.owned[pointer] = free
  -- The collector may run inside a callback, so it only takes note.
  local guard = ffi.gc(ffi.new("char[1]"), function() table.insert(estate.doomed, pointer) end)
  return setmetatable({ pointer = pointer, context = context, guard = guard }, class)
end

local function sweep(estate)
  while estate.depth == 0 and estate.doomed[1] do release(estate, table.remove(estate.doomed)) end
end

function handle.free(self)
  local estate = self.context.estate
  if not self.pointer or not self.context.pointer then return end
  if self == self.context then
    if estate.depth > 0 then error("a context cannot be freed from its own callback", 2) end
    close(estate)
  else
    table.insert(estate.doomed, self.pointer)
    sweep(estate)
  end
  ffi.gc(self.guard, nil)
  self.pointer = nil
end

local function leave(self, outer, outer_raised, ok, ...)
  local estate, failure = self.context.estate, raised
  estate.depth, running, raised = estate.depth - 1, outer, outer_raised
  sweep(estate)
  if failure then error(failure[1], 0) end
  if not ok then error((...), 0) end
  return ...
end

local function enter(func, ...)
  local result = func(...)
  return result
end
-- LuaJIT cannot be called back from C that compiled code has called.
jit.off(enter)

-- Calls func(self's pointer, ...). What a callback raises meanwhile is raised once C has returned.
function handle.call(self, func, ...)
  if type(self) ~= "table" or not self.context then error("call methods with a colon", 2) end
  if not self.pointer or not self.context.pointer then error("it has been freed", 2) end
  local estate, outer, outer_raised = self.context.estate, running, raised
  estate.depth, running, raised = estate.depth + 1, self.context, nil
  return leave(self, outer, outer_raised, pcall(enter, func, self.pointer, ...))
end

-- The same for a function whose last parameter is a GwError **. A failure gives nil and a message.
function handle.try(self, func, ...)
  local failure, count, arguments = ffi.new("GwError *[1]"), select("#", ...) + 1, { ... }
  arguments[count] = failure
  local ok, result = pcall(handle.call, self, func, unpack(arguments, 1, count))
  local message = failure[0] ~= nil and ffi.string(C.gw_error_get_message(failure[0]))
  if message then C.gw_error_free(failure[0]) end
  if not ok then error(result, 0) end
  if message then return nil, message end
  return result
end

-- Makes a handle of what such a function returns.
function handle.load(class, free, parent, func, ...)
  local pointer, message = handle.try(parent, func, ...)
  if message then return nil, message end
  return handle.new(class, parent.context, pointer, free)
end

-- Runs func(context, ...) for a callback. No error may unwind through the library.
function handle.protect(func, ...)
  local ok, result = xpcall(func, debug.traceback, running, ...)
  if not ok then raised = raised or { result } end
  return ok, result
end

function handle.class()
  local class = { free = handle.free }
  class.__index = class
  return class
end

-- LuaJIT would pass nil as NULL, and C would stop at a zero byte.
function handle.text(text)
  if type(text) ~= "string" then error("expected a string, not " .. type(text), 3) end
  if text:find("%z") then error("a string for Gridwit cannot hold a zero byte", 3) end
  return text
end

function handle.string(pointer)
  return pointer ~= nil and ffi.string(pointer) or nil
end

return handle
