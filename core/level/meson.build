core_sources += files(
  'gw-class-types.c',
  'gw-geometry.c',
  'gw-layer-tiles.c',
  'gw-level-limits.c',
  'gw-level-link.c',
  'gw-level-probe.c',
  'gw-level-reader.c',
  'gw-level.c',
  'gw-moving-ai.c',
  'gw-object.c',
  'gw-overrides.c',
  'gw-properties.c',
  'gw-region.c',
  'gw-tile-animation.c',
  'gw-tile-names.c',
  'gw-tile-shapes.c',
  'gw-tiled-json.c',
  'gw-tileset.c',
  'gw-unknown-tiles.c',
  'gw-wang.c',
)

subdir('edits')
subdir('grid')
