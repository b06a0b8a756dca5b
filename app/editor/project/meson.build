editor_sources += files(
  'gw-function-settings.c',
  'gw-general-settings.c',
  'gw-key-settings.c',
  'gw-project-page.c',
  'gw-settings-list.c',
  'gw-type-settings.c',
)
editor_sources += gnome.compile_resources('project-resources', 'project.gresource.xml', c_name: 'gw_project')
