confined_editor = executable(
  'confined-editor',
  'confined-editor.c',
  c_args: '-DGW_EDITOR="@0@"'.format(editor.full_path()),
  dependencies: test_support_dep,
)

program = executable(
  'test-monkey',
  'gw-aim.c',
  'gw-monkey.c',
  'gw-trail.c',
  'test-monkey.c',
  c_args: '-DGW_CONFINED_EDITOR="@0@"'.format(confined_editor.full_path()),
  dependencies: gui_dep,
)

foreach group : ['setup', 'levels', 'files', 'diagrams', 'techniques']
  test(
    'gui-monkey-' + group,
    with_display,
    args: [program, '-p', '/monkey/' + group],
    suite: ['gui', 'monkey'],
    depends: [confined_editor, editor, editor_data, plugin_modules],
    kwargs: test_options,
  )
endforeach

# They take a quarter as long as all the rest, and no two runs are quite alike.
add_test_setup('usual', is_default: true, exclude_suites: 'monkey')
