awkward = files('gw-awkward.c')

foreach name : ['sizes', 'awkward']
  test(
    'limits-' + name,
    executable('test-limits-' + name, 'test-@0@.c'.format(name), awkward, dependencies: cli_test_dep),
    suite: 'cli',
    depends: [cli, plugin_modules],
    kwargs: test_options,
  )
endforeach

if build_editor
  test(
    'gui-awkward',
    with_display,
    args: executable('test-limits-editor', 'test-editor.c', awkward, dependencies: gui_dep),
    suite: 'gui',
    depends: [editor, editor_data, plugin_modules],
    kwargs: test_options,
  )
  test(
    'gui-large-map',
    with_display,
    args: executable(
      'test-large-map',
      'test-large-map.c',
      c_args: '-DGW_EDITOR="@0@"'.format(editor.full_path()),
      dependencies: gui_dep,
    ),
    suite: 'gui',
    depends: [editor, editor_data, plugin_modules],
    kwargs: test_options,
  )
endif
