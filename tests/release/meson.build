foreach name : ['commands', 'stored']
  program = executable('test-release-' + name, 'test-@0@.c'.format(name), dependencies: cli_test_dep)
  test('release-' + name, program, suite: 'release', depends: [cli, plugin_modules], kwargs: test_options)
endforeach
