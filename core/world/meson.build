core_sources += files(
  'gw-actions.c',
  'gw-aspect.c',
  'gw-looks.c',
  'gw-sprite-properties.c',
  'gw-stand-ins.c',
  'gw-surroundings.c',
  'gw-tile-changes.c',
  'gw-tile-functions.c',
  'gw-walking.c',
  'gw-world-hash.c',
  'gw-world-objects.c',
  'gw-world-populate.c',
  'gw-world-tick.c',
  'gw-world.c',
)

subdir('senses')
