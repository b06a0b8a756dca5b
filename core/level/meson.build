core_sources += files(
  'gw-geometry.c',
  'gw-grid.c',
  'gw-layer-edit.c',
  'gw-lattice.c',
  'gw-layer-tiles.c',
  'gw-level-edit.c',
  'gw-level-reader.c',
  'gw-level.c',
  'gw-moving-ai.c',
  'gw-object-copy.c',
  'gw-object-edit.c',
  'gw-object-transform.c',
  'gw-object.c',
  'gw-path.c',
  'gw-properties.c',
<<<<<<< HEAD
  'gw-rule-match.c',
  'gw-rule-pass.c',
  'gw-rule-text.c',
  'gw-rules-edit.c',
  'gw-rules.c',
=======
  'gw-region.c',
>>>>>>> f81d126 (Paint shapes, terrains and at random; select, move and paste tiles)
  'gw-shape-cells.c',
  'gw-sight.c',
  'gw-tiled-json.c',
  'gw-template.c',
<<<<<<< HEAD
  'gw-tile-shapes.c',
=======
  'gw-tile-areas.c',
>>>>>>> f81d126 (Paint shapes, terrains and at random; select, move and paste tiles)
  'gw-tileset.c',
  'gw-walkability-check.c',
  'gw-walkability.c',
  'gw-wang-brush.c',
  'gw-wang-solver.c',
  'gw-wang.c',
)
