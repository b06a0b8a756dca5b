render_sources = files(
  'gw-analysis-drawing.c',
  'gw-analysis.c',
  'gw-body-drawing.c',
  'gw-body-ground.c',
  'gw-cairo-canvas.c',
  'gw-captions.c',
  'gw-cost-drawing.c',
  'gw-distance-map.c',
  'gw-figure.c',
  'gw-grid-drawing.c',
  'gw-heat-drawing.c',
  'gw-legend.c',
  'gw-level-painter.c',
  'gw-link-drawing.c',
  'gw-object-drawing.c',
  'gw-path-drawing.c',
  'gw-pixel-block.c',
  'gw-pose.c',
  'gw-sprites.c',
  'gw-tile-drawing.c',
  'gw-trail-drawing.c',
  'gw-world-overlays.c',
)

render_sources += files(
  'gw-diagram.c',
  'gw-diagram-brush.c',
  'gw-diagram-curve.c',
  'gw-diagram-detour.c',
  'gw-diagram-dot.c',
  'gw-diagram-drag.c',
  'gw-diagram-edit.c',
  'gw-diagram-fold.c',
  'gw-diagram-geometry.c',
  'gw-diagram-label.c',
  'gw-diagram-layers.c',
  'gw-diagram-look.c',
  'gw-diagram-marks.c',
  'gw-diagram-nested.c',
  'gw-diagram-paint-arrows.c',
  'gw-diagram-paint-items.c',
  'gw-diagram-painter.c',
  'gw-diagram-palette.c',
  'gw-diagram-picture.c',
  'gw-diagram-placer.c',
  'gw-diagram-query.c',
  'gw-diagram-route.c',
  'gw-diagram-text.c',
  'gw-diagram-threads.c',
  'gw-diagram-tree.c',
)

# Editing diagrams.
render_sources += files(
  'gw-diagram-align.c',
  'gw-diagram-clip.c',
  'gw-diagram-kind.c',
  'gw-diagram-place.c',
  'gw-diagram-search.c',
  'gw-diagram-wrap.c',
  'gw-edge-label.c',
)

render_deps = [
  gridwit_private_dep,
  dependency('cairo', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('gdk-pixbuf-2.0', include_type: 'system'),
]

render_dep = declare_dependency(
  link_with: static_library('gridwit-render', render_sources, include_directories: app_include, dependencies: render_deps),
  include_directories: app_include,
  dependencies: render_deps,
)
