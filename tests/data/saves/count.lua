count = 0

function tick()
  count = count + 1
end
