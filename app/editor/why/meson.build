editor_sources += files(
  'gw-breakpoint-row.c',
  'gw-breakpoints-tab.c',
  'gw-condition-entry.c',
  'gw-failures-button.c',
  'gw-log-model.c',
  'gw-log-row.c',
  'gw-log-tab.c',
  'gw-window-why.c',
)
editor_sources += gnome.compile_resources('why-resources', 'why.gresource.xml', c_name: 'gw_why')
