motto = "Halt!"
---@type "calm"|"alert"
temper = "calm"
local count, seen = 0, setmetatable({ 3, 1, 2, name = "x" }, { __index = function() return 0 end })

function start()
  table.sort(seen, function(a, b) return a < b end)
  table.insert(seen, 2, math.random(1, 5) // 1 | 2)
  motto = string.format("%5.2f %s %q %d", math.pi ^ 2, table.concat(seen, ","), "a", #seen)
end

function tick(dt)
  count = count + dt
  for key, value in pairs(seen) do seen[key] = value end
  for word in motto:gmatch("%w+") do seen.last = word:upper():rep(2, "-"):sub(2, -2) end
  seen.text = motto:gsub("(%d+)%.(%b())?%f[%w]", "%1") .. tostring(motto:find("[^a-c]-$", 2))
  seen.swapped = motto:gsub("%d", { ["9"] = "nine" }):gsub("%a", string.upper):match("(%a+)()")
  seen.floor, seen.away = math.floor, -post / 2 + point(math.log(count + 1), math.exp(-count))
  for _, n in ipairs({ utf8.codepoint(utf8.char(20320)), motto:byte(1, 2) }) do seen.code = n end
  local step = coroutine.wrap(function(n) coroutine.yield(next(seen), n) end)
  xpcall(step, tostring, table.remove({ getmetatable(seen) }))
  pcall(error, select(2, table.unpack(table.move(seen, 1, 2, 3, {}), 3, 4)))
  if move_to(post + point(1, 0) * 2) then return run("stage.scxml") end
end

function event(name, sender, data)
  seen[name] = tonumber("0x10") + math.floor(distance("player")) --[[ a comment ]]
  send(self(), "heard")
end

---@return number pace
function evaluate() return health / 20 end
