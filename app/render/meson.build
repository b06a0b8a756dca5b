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
  'gw-grid-numbers.c',
  'gw-grid-shades.c',
  'gw-heat-drawing.c',
  'gw-legend.c',
  'gw-level-painter.c',
  'gw-link-drawing.c',
  'gw-object-drawing.c',
  'gw-path-drawing.c',
  'gw-pin-drawing.c',
  'gw-pixel-block.c',
  'gw-pose.c',
  'gw-sprites.c',
  'gw-tile-drawing.c',
  'gw-trail-drawing.c',
  'gw-world-overlays.c',
)

subdir('diagram')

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
