core_sources += files(
  'gw-agent-events.c',
  'gw-agent-saves.c',
  'gw-group.c',
  'gw-map-layers.c',
  'gw-map-objects.c',
  'gw-map.c',
  'gw-member.c',
  'gw-reader.c',
  'gw-reload.c',
  'gw-shelf.c',
  'gw-world-reload.c',
)
