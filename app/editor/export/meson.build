editor_sources += files(
  'gw-export-choices.c',
  'gw-export-commands.c',
  'gw-export-form.c',
)
editor_sources += gnome.compile_resources('export-resources', 'export.gresource.xml', c_name: 'gw_export')
