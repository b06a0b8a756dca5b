editor_sources = files(
  'gw-application.c',
  'gw-bottom-panel.c',
  'gw-left-column.c',
  'gw-held-edits.c',
  'gw-new-form.c',
  'gw-notice-page.c',
  'gw-panes.c',
  'gw-paths.c',
  'gw-probe-find.c',
  'gw-probe-query.c',
  'gw-probe.c',
  'gw-project-list.c',
  'gw-starter.c',
  'gw-status-bar.c',
  'gw-toolkit-faults.c',
  'gw-window-bottom.c',
  'gw-window-conversions.c',
  'gw-window-files.c',
  'gw-window-focus.c',
  'gw-window-keys.c',
  'gw-window-new.c',
  'gw-window-pages.c',
  'gw-window-preview.c',
  'gw-window-rewind.c',
  'gw-window.c',
)
editor_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'gw_editor')

# Each page adds its sources, and its own resources, to editor_sources.
subdir('diagram')
subdir('examples')
subdir('export')
subdir('level')
subdir('playback')
subdir('plugin-list')
subdir('population')
subdir('project')
subdir('scenario')
subdir('table')
subdir('tileset')
subdir('timeline')
subdir('type')
subdir('why')

editor = executable(
  'gridwit-editor',
  'main.c',
  editor_sources,
  c_args: [
    '-DGW_APPLICATION_ID="@0@"'.format(application_id),
    '-DGW_DATA_DIR="@0@"'.format(data_install_dir),
    '-DGW_LOCALE_DIR="@0@"'.format(get_option('localedir')),
  ],
  dependencies: kit_dep,
  install: true,
  install_rpath: '$ORIGIN/../@0@:$ORIGIN/../@1@'.format(get_option('libdir'), kit_install_dir),
)

# The editor looks for its data relative to itself, in the build folder as when installed.
editor_data = custom_target(
  output: 'data.linked',
  command: [
    'sh', '-c', 'mkdir -p "$(dirname "$2")" && ln -sfn "$1" "$2" && touch "$3"', 'link-data',
    meson.project_source_root() / 'data',
    meson.current_build_dir() / '..' / data_install_dir,
    '@OUTPUT@',
  ],
  build_by_default: true,
)
