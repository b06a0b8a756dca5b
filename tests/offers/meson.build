roster_module = shared_module(
  'roster',
  'roster-plugin.c',
  '../why/rota-plugin.c',
  name_prefix: '',
  dependencies: gridwit_dep,
)
roster_args = '-DGW_ROSTER_FOLDER="@0@"'.format(meson.current_build_dir())

foreach name : ['commands', 'conversions']
  program = executable('test-' + name, 'test-@0@.c'.format(name), c_args: roster_args, dependencies: cli_test_dep)
  test('cli-' + name, program, suite: 'cli', depends: [cli, roster_module, plugin_modules], kwargs: test_options)
endforeach

if is_variable('gui_dep')
  test(
    'gui-importing',
    with_display,
    args: executable('test-importing', 'test-importing.c', c_args: roster_args, dependencies: gui_dep),
    suite: 'gui',
    depends: [editor, editor_data, roster_module, plugin_modules],
    kwargs: test_options,
  )
endif
