-- luajit test-module.lua EXPORT, with the module and the example's keep.lua on the path.

local gridwit = require("gridwit")
local tests = {}

local function test(name, func) table.insert(tests, { name, func }) end

local function equal(got, expected)
  if got ~= expected then error(("%s, not %s"):format(tostring(got), tostring(expected)), 2) end
end

local function contains(message, part)
  if not tostring(message):find(part, 1, true) then error(("no “%s” in %s"):format(part, message), 2) end
end

local function raises(part, func, ...)
  local ok, message = pcall(func, ...)
  equal(ok, false)
  contains(message, part)
end

local function machine(body)
  return '<scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:gw="urn:gridwit:1" version="1.0" '
    .. 'datamodel="gridwit">\n<datamodel><data id="n" expr="0"/></datamodel>\n' .. body .. "</scxml>"
end

local function write(path, text)
  local file = assert(io.open(path, "w"))
  file:write(text)
  file:close()
end

write("gridwit.xml", [[<project version="1"><game>
  <sense name="ask" type="number"/>
  <sense name="foe" type="object"/>
  <effect name="tell"><parameter name="a" type="text"/><parameter name="b" type="point"/>
    <parameter name="c" type="object"/><parameter name="d" type="boolean"/></effect>
  <action name="work"><parameter name="ticks"/></action>
</game></project>]])
write("ask.scxml", machine([[<state id="A"><transition event="go"><script>n = ask()</script></transition></state>]]))

local function asking(sense)
  local context = assert(gridwit.open("."))
  context:bind_sense("ask", sense)
  return context, assert(context:new_agent("ask.scxml"))
end

local function ask(agent)
  agent:post("go")
  agent:tick(0.1)
  return agent:get("n")
end

test("paths", function()
  local grid = assert(gridwit.open(".")):new_grid(3, 3)
  local from, to = { x = 0, y = 0 }, { x = 2.9, y = 0.9 }
  grid:set_cell({ x = 1, y = 0 }, 0, true)
  grid:set_cell({ x = 1, y = 1 }, 0)
  collectgarbage()
  local path, cost = grid:find_path(from, to, 4)
  equal(#path, 7)
  equal(cost, 6)
  equal(path[4].x .. "," .. path[4].y, "1.5,2.5")
  equal(grid:has_line_of_sight({ x = 0.5, y = 0.5 }, to), false)
  grid:set_cell({ x = 1, y = 2 }, 0)
  equal(grid:find_path(from, to), nil)
end)

test("values", function()
  write("tell.scxml", machine([[<state id="A"><onentry>
    <script>tell('é', position(foe()), foe(), true)</script></onentry></state>]]))
  local context = assert(gridwit.open("."))
  local foe, me, told = context:add_entity({ x = 3, y = 4 }), {}, nil
  context:bind_sense("foe", function() return foe end)
  context:bind_effect("tell", function(request, ...) told = { request.self, ... } end)
  assert(context:new_agent("tell.scxml", me)):tick(0.1)
  equal(told[1], me)
  equal(told[2], "é")
  equal(told[3].x .. "," .. told[3].y, "3,4")
  equal(told[4], foe)
  equal(told[5], true)
end)

test("actions, saved in the middle", function()
  write("work.scxml", machine([[<state id="A"><invoke gw:action="work(3)"/>
    <transition event="done stop" target="B"/></state><final id="B"/>]]))
  local context, log = assert(gridwit.open(".")), ""
  context:bind_action("work", {
    start = function() log = log .. "s" end,
    tick = function(request, ticks)
      request:set_memory(1, request:get_memory(1) + 1)
      log = log .. request:get_memory(1)
      if request:get_memory(1) == ticks then return "success" end
    end,
    cancel = function() log = log .. "c" end,
  })
  local agent = assert(context:new_agent("work.scxml"))
  equal(agent:tick(0.1), "running")
  local save = agent:save()
  agent:tick(0.1)
  equal(agent:tick(0.1), "success")
  equal(agent:restore("junk"), nil)
  assert(agent:restore(save))
  agent:post("stop")
  agent:tick(0.1)
  equal(log, "s123c")
end)

test("errors", function()
  local context = assert(gridwit.open("."))
  contains(select(2, context:new_agent("ask.scxml")), "ask.scxml:3: “ask”")
  contains(select(2, context:load_map("absent.tmx")), "absent.tmx")
  raises("no_such", context.bind_sense, context, "no_such", print)
  raises("expected a string", context.load_map, context, nil)
  raises("colon", context.reload)

  local _, agent = asking(function() error("boom") end)
  raises("boom", ask, agent)
  contains(agent:get_fault(), "ask.scxml:3:")
  _, agent = asking(function() return "seven" end)
  ask(agent)
  contains(agent:get_fault(), "ask.scxml:3:")
  _, agent = asking(coroutine.yield)
  raises("yield", coroutine.wrap(ask), agent)
  raises("unreadable", gridwit.open, ".", { read = function() error("unreadable") end })
end)

test("lifetimes", function()
  local kept, context, agent
  context, agent = asking(function(request) kept = request return 1 end)
  ask(agent)
  raises("lasts only", kept.get_memory, kept, 1)
  context:free()
  context:free()
  raises("freed", agent.tick, agent, 1)
  agent:free()

  context, agent = asking(function() agent:free() collectgarbage() return 1 end)
  raises("freed", ask, agent)
  context, agent = asking(function() context:free() end)
  raises("own callback", ask, agent)

  -- A callback that holds its own context keeps nothing alive.
  local alive = setmetatable({}, { __mode = "v" })
  for i = 1, 20 do
    local own
    own, agent = asking(function() return own and i end)
    alive[i] = own
    collectgarbage()
    equal(ask(agent), i)
  end
  agent = nil
  collectgarbage()
  equal(next(alive), nil)
end)

test("hot loops and many bindings", function()
  local context, agent = asking(print)
  for i = 1, 5000 do
    context:bind_sense("ask", function() return i end)
    equal(ask(agent), i)
  end
end)

test("reloading", function()
  write("edit.scxml", machine([[<state id="A"><transition event="go"><script>n = n + 1</script></transition></state>]]))
  local context = assert(gridwit.open("."))
  local agent = assert(context:new_agent("edit.scxml"))
  equal(ask(agent), 1)
  equal(context:reload(), false)
  write("edit.scxml", "<scxml")
  contains(select(2, context:reload()), "edit.scxml:1:")
  write("edit.scxml", machine([[<state id="A"><transition event="go"><script>n = n + 10</script></transition></state>]]))
  equal(context:reload(), true)
  equal(ask(agent), 11)
end)

test("recording", function()
  local context, agent = asking(function() return 1 end)
  local recorder = assert(context:new_recorder("level.tmx"))
  equal(recorder:save(), nil)
  ask(agent)
  recorder:end_frame(0.1)
  assert(#recorder:save() > 0)
end)

-- The script plugin's Lua has the same names for its functions as the LuaJIT that runs this.
test("a behaviour in Lua", function()
  write("count.lua", "function tick(dt) tell('Lua ' .. 7 // 2, point(ask(), 0), nil, false) end")
  local context, told = asking(function() return 5 end), nil
  context:bind_effect("tell", function(_, words, place) told = words .. place.x end)
  local agent = assert(context:new_agent("count.lua"))
  agent:tick(0.1)
  equal(agent:get_fault(), nil)
  equal(told, "Lua 35")
end)

test("the example's guard", function()
  local keep = require("keep")
  keep.load(function(path)
    local file = io.open(arg[1] .. "/" .. path, "rb")
    return file and file:read("*a")
  end)
  local function play(seconds)
    for _ = 1, seconds * 60 do keep.update(1 / 60) end
  end
  play(2)
  equal(("%.1f,%.1f"):format(keep.bodies[1].x, keep.bodies[1].y), "8.3,6.5")
  equal(keep.arrests, 0)
  keep.goal = { x = 14.5, y = 10.5 }
  play(8)
  equal(keep.arrests, 1)
end)

for _, entry in ipairs(tests) do
  local ok, failure = xpcall(entry[2], debug.traceback)
  if not ok then io.stderr:write(entry[1], ": ", tostring(failure), "\n") end
end
print("done")
