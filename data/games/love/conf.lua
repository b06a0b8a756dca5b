function love.conf(config)
  config.version = "11.4"
  config.window.title = "Gridwit in LÖVE"
  config.window.width, config.window.height = 768, 604
  config.modules.audio, config.modules.sound = false, false
end
