-- A running behaviour.

local ffi = require("ffi")
local prefix = (...):gsub("agent$", "")
local C, handle = require(prefix .. "c"), require(prefix .. "handle")
local values = require(prefix .. "values")
local call, try, text = handle.call, handle.try, handle.text

local Agent = handle.class()
local statuses = { [0] = "running", "success", "failure" }

function Agent:set_entity(entity)
  call(self, C.gw_agent_set_entity, values.number_entity(self.context, entity))
end

function Agent:set_seed(seed) call(self, C.gw_agent_set_seed, seed) end
function Agent:tick(seconds) return statuses[tonumber(call(self, C.gw_agent_tick, seconds))] end
function Agent:get_fault() return handle.string(call(self, C.gw_agent_get_fault)) end

function Agent:get(name)
  local value = call(self, C.gw_agent_get_variable, text(name))
  if value == nil then return nil, ("there is no variable “%s”"):format(name) end
  return values.from_c(self.context, value)
end

function Agent:set(name, value)
  local ok, message = try(self, C.gw_agent_set_variable, text(name), values.to_c(self.context, value))
  return ok, message
end

function Agent:post(event, value)
  local data = value ~= nil and values.to_c(self.context, value) or nil
  local ok, message = try(self, C.gw_agent_post_event, text(event), data)
  return ok, message
end

function Agent:save()
  local size = ffi.new("size_t[1]")
  local save = call(self, C.gw_agent_save, size)
  if save == nil then return nil, "an agent is saved between its ticks" end
  local bytes = ffi.string(save, size[0])
  C.gw_agent_free_save(save)
  return bytes
end

function Agent:restore(bytes) return try(self, C.gw_agent_restore, bytes, #bytes) end

return Agent
