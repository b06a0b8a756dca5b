editor_sources += files(
  'gw-agent-traits.c',
  'gw-make-type.c',
  'gw-sprite-grid.c',
  'gw-type-commands.c',
  'gw-type-controls.c',
  'gw-template-page.c',
  'gw-type-picture.c',
  'gw-type-tilesets.c',
  'gw-uses-table.c',
  'gw-types-panel.c',
)
editor_sources += gnome.compile_resources('type-resources', 'type.gresource.xml', c_name: 'gw_type')
