-- The calls from behaviours to the game. LuaJIT has few callbacks to give and never collects one,
-- so all contexts share one, and its data says which of the context's functions is meant.

local ffi = require("ffi")
local prefix = (...):gsub("requests$", "")
local C, handle = require(prefix .. "c"), require(prefix .. "handle")
local values = require(prefix .. "values")

local requests = {}

local Request = {}
Request.__index = Request

local function call(request, func, ...)
  if not request.pointer then error("a request lasts only until its callback returns", 2) end
  return handle.call(request, func, ...)
end

function Request:get_point(index)
  local point = ffi.new("GwPoint")
  return call(self, C.gw_request_get_point, index - 1, point) and values.from_point(point) or nil
end

function Request:get_named_value(name)
  local value = ffi.new("GwValue")
  if not call(self, C.gw_request_get_named_value, handle.text(name), value) then return nil end
  return values.from_c(self.context, value)
end

function Request:get_memory(slot) return call(self, C.gw_request_get_memory, slot - 1) end
function Request:set_memory(slot, number) call(self, C.gw_request_set_memory, slot - 1, number) end
function Request:pass() call(self, C.gw_request_pass) end

local function get_argument(request, index)
  local pointer = request.pointer
  local kind = C.gw_request_get_type(pointer, index - 1)
  if kind == C.GW_TYPE_BOOLEAN then return C.gw_request_get_boolean(pointer, index - 1) end
  if kind == C.GW_TYPE_NUMBER then return C.gw_request_get_number(pointer, index - 1) end
  if kind == C.GW_TYPE_STRING then return ffi.string(C.gw_request_get_text(pointer, index - 1)) end
  if kind == C.GW_TYPE_POINT then return request:get_point(index) end
  if kind == C.GW_TYPE_OBJECT then
    return values.from_object(request.context, C.gw_request_get_object(pointer, index - 1))
  end
  return nil
end

-- What to do with a function's result, for each kind of binding.

function requests.ignore() end

function requests.return_value(request, result)
  if result == nil then return end
  local pointer, value = request.pointer, values.to_c(request.context, result)
  if value.type == C.GW_TYPE_BOOLEAN then
    C.gw_request_return_boolean(pointer, result)
  elseif value.type == C.GW_TYPE_NUMBER then
    C.gw_request_return_number(pointer, result)
  elseif value.type == C.GW_TYPE_STRING then
    C.gw_request_return_text(pointer, result)
  elseif value.type == C.GW_TYPE_POINT then
    C.gw_request_return_point(pointer, result.x, result.y)
  else
    C.gw_request_return_object(pointer, value.as.object)
  end
end

local statuses =
  { running = C.GW_STATUS_RUNNING, success = C.GW_STATUS_SUCCESS, failure = C.GW_STATUS_FAILURE }

function requests.return_status(request, result)
  if result == nil then return end
  if not statuses[result] then
    error(('an action returns "running", "success", "failure" or nothing, not %s'):format(result), 0)
  end
  C.gw_request_return_status(request.pointer, statuses[result])
end

local function serve(context, request, data, role)
  local binding = context.bindings[tonumber(ffi.cast("uintptr_t", data))]
  request.context = context
  request.self = context.entities[tonumber(C.gw_request_get_self(request.pointer))]
  request.seconds = C.gw_request_get_seconds(request.pointer)
  local answer = role == "cancel" and requests.ignore or binding.answer
  answer(request, binding[role](request, get_argument(request, 1), get_argument(request, 2),
    get_argument(request, 3), get_argument(request, 4)))
end

for _, role in ipairs({ "call", "tick", "cancel" }) do
  requests[role] = ffi.cast("GwRequestFunc", function(pointer, data)
    local request = setmetatable({ pointer = pointer }, Request)
    local ok, failure = handle.protect(serve, request, data, role)
    request.pointer = nil
    if not ok then
      C.gw_request_fault(pointer, type(failure) == "string" and failure:match("[^\n]*") or "an error in Lua")
    end
  end)
end

-- Binds by calling attach(data). A name has one slot, so that binding it again lets go of the old
-- functions; they stay if that is refused.
function requests.bind(context, name, binding, attach)
  local slot = context.slots[name] or #context.bindings + 1
  local ok, message = attach(ffi.cast("void *", slot))
  if message then return nil, message end
  context.slots[name], context.bindings[slot] = slot, binding
  return ok
end

return requests
