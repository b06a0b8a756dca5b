foreach name : ['completion', 'pages'] + (build_editor ? ['desktop'] : [])
  program = executable(
    'test-desktop-' + name,
    'test-@0@.c'.format(name),
    c_args: [
      '-DGW_HAS_EDITOR=@0@'.format(build_editor.to_int()),
      '-DGW_RELEASE_DATE="@0@"'.format(release_date),
    ],
    dependencies: install_test_dep,
  )
  test('desktop-' + name, program, suite: 'install', kwargs: test_options)
endforeach
