-- A game of tag. All four players run this script;
-- the level says who starts as "it".

---@type "counting"|"chasing"|"running"
role = "running"
chaser = nobody
tags = 0
ring = 2.5 -- how far from the flag it runs

local function become_it()
  role = "counting"
  broadcast("new_chaser")
end

function start()
  if role ~= "running" then become_it() end
end

function event(name, sender)
  if name == "tagged" then become_it() end
  if name == "new_chaser" then chaser = sender end
end

function tick(dt)
  if role == "counting" then
    if wait(2) then role = "chasing" end
  elseif role == "chasing" then
    local nearest = find("player")
    if chase(nearest) then
      send(nearest, "tagged")
      tags = tags + 1
      role = "running"
    end
  elseif is_near(chaser, 5) then
    flee(chaser)
  else
    circle("flag", ring)
  end
end
