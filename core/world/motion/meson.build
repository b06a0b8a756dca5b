core_sources += files(
  'gw-actions.c',
  'gw-clearance.c',
  'gw-patrol.c',
  'gw-refuge.c',
  'gw-route.c',
  'gw-steering.c',
  'gw-surroundings.c',
  'gw-turning.c',
  'gw-walking-state.c',
  'gw-walking.c',
  'gw-wandering.c',
  'gw-wayfinding.c',
)
