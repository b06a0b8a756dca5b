json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')

cli = executable(
  'gridwit',
  'gw-agents.c',
  'gw-check-command.c',
  'gw-cli.c',
  'gw-convert-command.c',
  'gw-eval-command.c',
  'gw-export-command.c',
  'gw-json.c',
  'gw-path-command.c',
  'gw-playing.c',
  'gw-plugins-command.c',
  'gw-render-command.c',
  'gw-run-command.c',
  'gw-trace-command.c',
  'main.c',
  c_args: '-DGW_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  dependencies: [render_dep, table_dep, json_dep],
  install: true,
  install_rpath: '$ORIGIN' / '..' / get_option('libdir'),
)
