-- A sense and an action for the whole project.
-- player.lua and slime.scxml use both.

---Whether it is close by, with nothing in between
---@sense
---@param other object
---@param cells number
---@return boolean
function is_near(other, cells)
  return other ~= nobody and distance(other) < cells and line_of_sight(other)
end

---Walks round and round a place
---@action
---@param centre point
---@param cells number
function circle(centre, cells, memory)
  local away = position() - centre
  memory.angle = memory.angle or math.atan(away.y, away.x)

  local stop = centre + point(math.cos(memory.angle), math.sin(memory.angle)) * cells
  if move_to(stop) ~= nil then
    memory.angle = memory.angle + math.pi / 3
  end
end
