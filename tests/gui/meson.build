gui_tests = [
  'disk',
  'analysis',
  'behaviour-tree',
  'commands',
  'diagram',
  'diagram-editing',
  'examples',
  'export',
  'layers',
  'main-job',
  'memory',
  'messages',
  'moves',
  'files',
  'inspector',
  'level',
  'chart',
  'chinese',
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
  'recovery',
  'rewind',
  'routes',
  'rules-panel',
  'scenarios',
  'shortcuts',
  'stage',
  'tables',
  'tiles',
  'tilesets',
  'tutorial',
  'types',
  'view',
  'welcome',
  'why',
  'window',
]

gui_dep = declare_dependency(
  link_with: static_library(
    'gui-harness',
    'gw-diagram-test.c',
    'gw-gui-steps.c',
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
drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)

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
    depends: [drag_source, editor, editor_data, locale_link, manual_link, plugin_modules],
    kwargs: test_options,
  )
endforeach

# Its screen has room for a window at scale factor 2.
test(
  'gui-access',
  find_program('env'),
  args: [
    'GRIDWIT_TEST_SCREEN=2880x1800',
    files('with-display'),
    executable('test-access', 'test-access.c', dependencies: [gui_dep, render_dep]),
  ],
  suite: 'gui',
  depends: [editor, editor_data, plugin_modules],
  kwargs: test_options,
)

# This one needs no display.
program = executable('test-chart-axis', 'test-chart-axis.c', dependencies: [test_support_dep, kit_dep])
test('chart-axis', program, suite: 'core', kwargs: test_options)

test('icon-names', find_program('check-icons'), args: meson.project_source_root(), suite: 'data')
program = executable(
  'test-match',
  'test-match.c',
  match_source,
  dependencies: [test_support_dep, kit_dep],
)
test('match', program, suite: 'core', kwargs: test_options)

subdir('monkey')
