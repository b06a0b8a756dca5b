render_sources = files(
  'gw-level-painter.h',
)

render_sources += files(
  'gw-diagram-picture.h',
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
