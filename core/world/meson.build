core_sources += files(
  'gw-actions.c',
  'gw-senses.c',
  'gw-surroundings.c',
  'gw-walking.c',
  'gw-world-objects.c',
  'gw-world-populate.c',
  'gw-world.c',
)
