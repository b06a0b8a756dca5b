core_sources += files(
  'gw-grid.c',
  'gw-level-edit.c',
  'gw-level-reader.c',
  'gw-level.c',
  'gw-moving-ai.c',
  'gw-object.c',
  'gw-path.c',
  'gw-properties.c',
  'gw-shape-cells.c',
  'gw-sight.c',
  'gw-tileset.c',
  'gw-walkability.c',
)
