-- Changes its action every so often, has a random effect now and then, and adds up all that it senses.

sum = 0
job = 1
energy = 50
local diary = {}

local function spot() return point(random(1, 15), random(1, 9)) end

local actions = {
  function() return move_to("pond") end,
  function() return move_towards(spot(), 2) end,
  function() return flow_to("beast", 1.5) end,
  function() return chase("beast") end,
  function() return flee("beast", 6) end,
  function() return wander(3) end,
  function() return wander_in("yard") end,
  function() return patrol() end,
  function() return steer(point(math.sin(time()), math.cos(time())), 0.8) end,
  function() return follow_keys(true) end,
  function() return turn_to("door", 100) end,
  function() return look_around(1) end,
  function() return wait(0.3) end,
  function() return spend(2, 1) end,
  function() return sing() end,
  function() return run("watcher.tree.xml") end,
}

local effects = {
  function() if count("imp") < 4 then spawn("imp.tx", spot()) end end,
  function() if count("coin") < 4 then spawn("coin.tx", spot()) end end,
  function() if count("crate") < 2 then spawn("crate.tx", spot()) else remove("crate") end end,
  function() if chance(0.2) then remove("gate") end end,
  function() teleport(spot()) end,
  function() teleport(spot(), "crate") end,
  function() teleport(spot(), "pond") end,
  function() set_speed(random(1, 6)) end,
  function() set_sight(random(2, 9), random(40, 360)) end,
  function() face(spot()) end,
  function() say("Tally {tally}", 0.7) end,
  function() set_sprite("busy") end,
  function() set_sprite() end,
  function() set_tint("#336699") end,
  function() set_tint() end,
  function() set_tile("door", "wall") end,
  function() set_tile(spot(), "mud", "ground") end,
  function() clear_tile("door") end,
  function() noise(random(1, 12), "clang") end,
  function() interact() end,
  function() start_timer("egg", random(0.1, 1.5)) end,
  function() stop_timer("egg") end,
  function() send("beast", "poke", { harm = random(1, 3), from = position() }) end,
  function() send_all("imp", "poke", 2) end,
  function() broadcast("shout", 6, "hey") end,
  function() inherit("speed", 1, 6, 0.2) end,
  function() if count("imp") < 4 then breed("imp.tx", nearest("beast")) end end,
  function() eat("coin", 5) end,
  function() culprit = self() end,
}

local function add(value)
  if value == true then value = 1 end
  if type(value) == "number" and math.abs(value) < 1e6 then sum = sum + value end
end

local function sense()
  add(can_see("beast"))
  add(line_of_sight("door"))
  add(last_seen("beast").x)
  add(since_seen("imp"))
  add(ray(20))
  add(distance(ray_object(0, "beast") or "door"))
  add(last_heard("clang").y)
  add(since_heard())
  add(distance(nearest("coin", 7) or "door"))
  add(distance(nearest_by_path("coin", 9) or "door"))
  add(can_reach("door"))
  add(path_cost("pond", 1))
  add(count("beast", 4))
  add(is(faced() or "door", "imp"))
  add(inside("pond"))
  add(number_of("beast", "sum") % 1)
  add(boolean_of("crate", "solid"))
  add(#text_of("beast", "route"))
  add(point_of("fox", "where").x)
  add(distance(object_of("beast", "culprit") or "door"))
  add(mean_of("imp", "speed") + generation())
  add(separation("beast").x + alignment("beast", 9).y + cohesion("imp").x)
  add(bearing(point(3, 4)))
  add(timer("egg"))
  add(chance_per_second(0.5))
  add(facing().x)
  add(key_down("up"))
  add(#tile_at(position()))
  add(is_night())
  add(#event_name() + #event_text() + event_number("harm") + event_point("from").x)
  add(event_is("touch") or event_boolean())
  add(distance(event_sender() or event_object() or "door"))
  add(since_event())
end

function event(name)
  diary[name] = (diary[name] or 0) + 1
  tally = tally + diary[name] % 3
end

function tick()
  if chance(0.3) then sense() end
  if chance(0.25) then effects[math.random(#effects)]() end
  if actions[job]() ~= nil or chance(0.05) then job = math.random(#actions) end
end
