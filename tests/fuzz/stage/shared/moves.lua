---@sense
---@param other object
---@param cells? number
---@return boolean
function is_near(other, cells)
  return distance(other) < (cells or 3)
end

---@action
---@param place point
function visit(place, memory)
  if memory.arrived then return wait(2) end
  memory.arrived = move_to(place)
end

function tick(dt)
  if is_near(self(), 1) then wander() end
end
