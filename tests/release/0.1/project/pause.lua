function tick(dt)
  if wait(0.5) then return true end
end
