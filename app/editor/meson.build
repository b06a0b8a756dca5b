editor_sources = files(
  'gw-accessible-names.c',
  'gw-application.c',
  'gw-bottom-panel.c',
  'gw-left-column.c',
  'gw-held-edits.c',
  'gw-high-contrast.c',
  'gw-new-form.c',
  'gw-notice-page.c',
  'gw-panes.c',
  'gw-paths.c',
  'gw-probe-clipping.c',
  'gw-probe-controls.c',
  'gw-probe-find.c',
  'gw-probe-names.c',
  'gw-probe-query.c',
  'gw-probe.c',
  'gw-project-list.c',
  'gw-scrollbar-guard.c',
  'gw-starter.c',
  'gw-status-bar.c',
  'gw-toolkit-faults.c',
  'gw-window-bottom.c',
  'gw-window-conversions.c',
  'gw-window-files.c',
  'gw-window-focus.c',
  'gw-window-keys.c',
  'gw-window-new.c',
  'gw-window-page-kinds.c',
  'gw-window-pages.c',
  'gw-window-panels.c',
  'gw-window-preview.c',
  'gw-window-rewind.c',
  'gw-window-saving.c',
  'gw-window-watching.c',
  'gw-window.c',
  'gw-wrap-box.c',
)
editor_sources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'gw_editor')

# Each page adds its sources, and its own resources, to editor_sources.
subdir('commands')
subdir('diagram')
subdir('disk')
subdir('examples')
subdir('export')
subdir('files')
subdir('level')
subdir('playback')
subdir('plugin-list')
subdir('population')
subdir('project')
subdir('recovery')
subdir('scenario')
subdir('table')
subdir('tileset')
subdir('timeline')
subdir('type')
subdir('welcome')
subdir('why')

editor_deps = [kit_dep, prefix_dep, dependency('x11', required: false, include_type: 'system')]
editor = executable(
  'gridwit-editor',
  'main.c',
  editor_sources,
  c_args: [
    '-DGW_APPLICATION_ID="@0@"'.format(application_id),
    '-DGW_MANUAL_DIR="@0@"'.format(manual_install_dir),
    '-DGW_SETTINGS_DIR="@0@"'.format(settings_install_dir),
    '-DGW_DATA_DIR="@0@"'.format(data_install_dir),
  ],
  dependencies: editor_deps,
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
