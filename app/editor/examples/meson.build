editor_sources += files(
  'gw-drill-dialog.c',
  'gw-examples-commands.c',
  'gw-examples-panel.c',
  'gw-examples-table.c',
)
editor_sources += gnome.compile_resources('examples-resources', 'examples.gresource.xml', c_name: 'gw_examples')
