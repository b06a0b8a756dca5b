-- Gridwit for LuaJIT and LÖVE. Copy this file and the folder beside it into your game. The manual's
-- page on LÖVE lists the functions.

local ffi = require("ffi")
local prefix = ... .. "."
local C, handle = require(prefix .. "c"), require(prefix .. "handle")
local requests, values = require(prefix .. "requests"), require(prefix .. "values")
local Agent, Grid = require(prefix .. "agent"), require(prefix .. "grid")
local Map, load_plugins = require(prefix .. "map"), require(prefix .. "plugins")
local call, try, text = handle.call, handle.try, handle.text

local gridwit = {}
local Context, Recorder = handle.class(), handle.class()

local function check_function(func)
  if func ~= nil and type(func) ~= "function" then error("expected a function, not " .. type(func), 3) end
  return func
end

local function read_asset(context, asset, path)
  local bytes = context.read(ffi.string(path))
  if not bytes then return false end
  if type(bytes) ~= "string" then error("a reader returns a string or nil, not " .. type(bytes), 0) end
  C.gw_asset_append(asset, bytes, #bytes)
  return true
end

local reader = ffi.cast("GwReadFunc", function(asset, path)
  local ok, found = handle.protect(read_asset, asset, path)
  if not ok then C.gw_asset_fail(asset, "the game’s reader has raised an error") end
  return ok and found
end)

-- An entity with an x and a y is there. The rest is left to the level.
local function locate(request, entity)
  if entity and type(entity.x) == "number" and type(entity.y) == "number" then
    C.gw_request_return_point(request.pointer, entity.x, entity.y)
  end
end

function gridwit.open(project, options)
  options = options or {}
  local context = handle.new_context(Context)
  context.bindings, context.slots = {}, {}
  context.entities, context.numbers, context.last_number = {}, {}, 0
  context.read = check_function(options.read)

  load_plugins(context, options.plugins and text(options.plugins))
  if context.read then assert(try(context, C.gw_context_set_reader, reader, nil, nil)) end
  call(context, C.gw_context_require_bindings, true)
  requests.bind(context, locate, { call = locate, answer = requests.ignore }, function(data)
    call(context, C.gw_context_bind_locator, requests.call, data)
  end)

  local ok, message = try(context, C.gw_context_open_project, text(project))
  if ok then return context end
  context:free()
  return nil, message
end

local function bind(context, attach, name, func, answer)
  return requests.bind(context, text(name), { call = func, answer = answer }, function(data)
    return try(context, attach, name, func and requests.call, data)
  end)
end

function Context:bind_sense(name, sense)
  assert(bind(self, C.gw_context_bind_sense, name, check_function(sense), requests.return_value))
end

function Context:bind_effect(name, effect)
  assert(bind(self, C.gw_context_bind_effect, name, check_function(effect), requests.ignore))
end

function Context:bind_action(name, action)
  if type(action) ~= "table" then action = { tick = action } end
  local start, tick, cancel = action.start, action.tick, action.cancel
  local binding = {
    call = check_function(start), tick = check_function(tick), cancel = check_function(cancel),
    answer = requests.return_status,
  }
  assert(requests.bind(self, text(name), binding, function(data)
    return try(self, C.gw_context_bind_action, name,
      start and requests.call, tick and requests.tick, cancel and requests.cancel, data)
  end))
end

function Context:bind_finder(find)
  local binding = { call = check_function(find), answer = requests.return_value }
  requests.bind(self, Context.bind_finder, binding, function(data)
    call(self, C.gw_context_bind_finder, find and requests.call, data)
  end)
end

function Context:add_entity(entity, object)
  local number = values.number_entity(self, entity)
  if object then call(self, C.gw_context_set_entity, object, number) end
  return entity
end

function Context:forget_entity(entity)
  local number = self.numbers[entity]
  if not number then return end
  call(self, C.gw_context_forget_entity, number)
  self.numbers[entity], self.entities[number] = nil, nil
end

function Context:load_map(path) return handle.load(Map, C.gw_map_free, self, C.gw_map_load, text(path)) end

function Context:load_grid(path)
  return handle.load(Grid, C.gw_grid_free, self, C.gw_grid_load, text(path))
end

function Context:new_grid(width, height)
  if not (width >= 1 and height >= 1 and width * height <= 8192 * 8192) then
    error("a grid has from 1 to 8192 × 8192 cells", 2)
  end
  return handle.new(Grid, self, call(self, C.gw_grid_new, width, height), C.gw_grid_free)
end

function Context:new_agent(path, entity)
  local program, message = try(self, C.gw_program_load, text(path))
  if message then return nil, message end
  local agent = handle.new(Agent, self, C.gw_agent_new(program), C.gw_agent_free)
  C.gw_program_unref(program)
  if entity then agent:set_entity(entity) end
  return agent
end

function Context:reload()
  local outcome, message = try(self, C.gw_context_reload)
  if message then return nil, message end
  return outcome == C.GW_RELOAD_DONE
end

function Context:new_recorder(level, max_bytes)
  return handle.load(Recorder, C.gw_recorder_free, self, C.gw_recorder_new, text(level), max_bytes or 2 ^ 20)
end

function Recorder:end_frame(seconds) call(self, C.gw_recorder_end_frame, seconds) end

function Recorder:save()
  local size = ffi.new("size_t[1]")
  local save, message = try(self, C.gw_recorder_save, size)
  if message then return nil, message end
  local bytes = ffi.string(save, size[0])
  C.gw_recorder_free_save(save)
  return bytes
end

return gridwit
