gui_tests = [
  'analysis',
  'behaviour-tree',
  'diagram',
  'diagram-editing',
  'examples',
  'export',
  'layers',
  'main-job',
  'messages',
  'files',
  'inspector',
  'level',
  'chart',
  'live-edits',
  'names',
  'path-probes',
  'play',
  'playback',
  'plugin-kit',
  'population',
  'problems',
  'project-page',
  'properties',
  'objects',
  'record-examples',
  'rewind',
  'routes',
  'rules-panel',
  'scenarios',
  'stage',
  'tables',
  'tiles',
  'tilesets',
  'types',
  'view',
  'why',
  'window',
]

gui_dep = declare_dependency(
  link_with: static_library(
    'gui-harness',
    'gw-diagram-test.c',
    'gw-gui.c',
    'gw-level-test.c',
    c_args: [
      '-DGW_EDITOR="@0@"'.format(editor.full_path()),
      '-DGW_GUI_FOLDER="@0@"'.format(meson.current_build_dir()),
    ],
    dependencies: test_support_dep,
  ),
  include_directories: include_directories('.'),
  compile_args: '-DGW_LIBRARY="@0@"'.format(libgridwit.full_path()),
  dependencies: test_support_dep,
)

with_display = find_program('with-display')

gui_test_sources = plugin_gui_tests
foreach name : gui_tests
  gui_test_sources += {name: files('test-@0@.c'.format(name))}
endforeach

foreach name, source : gui_test_sources
  program = executable(
    'test-' + name,
    source,
    c_args: name in plugin_gui_tests ? install_test_args : [],
    dependencies: [gui_dep, render_dep, install_test_dep],
  )
  test(
    'gui-' + name,
    with_display,
    args: program,
    suite: 'gui',
    depends: [editor, editor_data, plugin_modules],
    kwargs: test_options,
  )
endforeach

# This one needs no display.
program = executable('test-chart-axis', 'test-chart-axis.c', dependencies: [test_support_dep, kit_dep])
test('chart-axis', program, suite: 'core', kwargs: test_options)
