-- The example's world, which needs nothing of LÖVE: a thief who walks where told, and the guards.

local gridwit = require("gridwit")

local keep = { bodies = {} }
local context, map, grid

local function distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end
local function bearing(from, to) return math.atan2(to.y - from.y, to.x - from.x) end

-- One step along the cheapest path, which is found afresh since the goal may move.
local function walk(request, goal, pace)
  local body = request.self
  local stride = map:get_number(body.id, "speed") * request.seconds * (pace or 1)
  body.path = goal and grid:find_path(body, goal)
  if not body.path then return "failure" end
  local towards = body.path[2] or goal
  if distance(body, goal) <= stride then
    body.path = nil
    return "success"
  end
  body.angle, body.walking = bearing(body, towards), true
  body.x, body.y = body.x + stride * math.cos(body.angle), body.y + stride * math.sin(body.angle)
  return "running"
end

local function count_time(request)
  request:set_memory(1, request:get_memory(1) + request.seconds)
  return request:get_memory(1)
end

local senses, actions, effects = {}, {}, {}

function senses.can_see(request)
  local body, place = request.self, request:get_point(1)
  return place ~= nil
    and distance(body, place) <= map:get_number(body.id, "sight")
    and math.cos(bearing(body, place) - body.angle) >= math.cos(math.rad(map:get_number(body.id, "cone") / 2))
    and grid:has_line_of_sight(body, place)
end

-- It is day in this game.
function senses.is_lit() return true end

function actions.patrol(request)
  local body = request.self
  local place, wait, facing = map:get_stop(map:get_route(body.id), body.stop)
  if walk(request, place) == "running" or not place then return end
  if facing then body.angle = math.atan2(facing.y, facing.x) end
  if count_time(request) >= wait then
    request:set_memory(1, 0)
    body.stop = body.stop + 1
  end
end

function actions.move_to(request) return walk(request, request:get_point(1)) end

function actions.chase(request, prey)
  return distance(request.self, prey) < 0.8 and "success" or walk(request, prey, 1.45)
end

function actions.look_around(request, seconds)
  request.self.angle = request.self.angle + 2 * math.pi * request.seconds / seconds
  if count_time(request) >= seconds then return "success" end
end

function actions.blow_whistle(request)
  if count_time(request) >= 0.5 then return "success" end
end

-- The thief follows the mouse here.
function actions.follow_keys(request)
  if walk(request, keep.goal) ~= "running" then keep.goal = nil end
end

function effects.say(request, words) request.self.words, request.self.says_for = words, 1.5 end

function effects.arrest(_, body)
  local start = map:get_position(body.id)
  body.x, body.y, keep.goal = start.x, start.y, nil
  keep.arrests = keep.arrests + 1
end

-- `read` gives the bytes of a file of the export, or nil.
function keep.load(read)
  context = assert(gridwit.open(".", { read = read }))
  for name, sense in pairs(senses) do context:bind_sense(name, sense) end
  for name, action in pairs(actions) do context:bind_action(name, action) end
  for name, effect in pairs(effects) do context:bind_effect(name, effect) end
  map = assert(context:load_map("keep.tmx"))
  grid = assert(context:load_grid("keep.tmx"))

  for id in map:objects() do
    if map:has_behaviour(id) then
      local body, facing = map:get_position(id), map:get_facing(id)
      body.id, body.angle, body.stop, body.says_for = id, math.atan2(facing.y, facing.x), 1, 0
      body.mind = assert(map:new_agent(id, body))
      table.insert(keep.bodies, body)
      if map:get_name(id) == "player" then keep.thief = body end
    end
  end
  keep.map, keep.grid, keep.arrests = map, grid, 0
end

function keep.update(seconds)
  for _, body in ipairs(keep.bodies) do
    body.walking, body.says_for = false, body.says_for - seconds
    body.mind:tick(seconds)
  end
end

return keep
