editor_sources = files(
)
editor_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'gw_editor')

# Each page adds its sources, and its own resources, to editor_sources.
subdir('diagram')
subdir('level')

editor = executable(
  'gridwit-editor',
  editor_sources,
  dependencies: kit_dep,
  build_by_default: false,
)
