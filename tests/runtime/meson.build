foreach name : ['map', 'groups', 'reader', 'reference', 'reload', 'saves']
  program = executable('test-game-' + name, 'test-@0@.c'.format(name), 'gw-pack.c', dependencies: test_support_dep)
  test('game-' + name, program, suite: 'runtime', depends: plugin_modules, kwargs: test_options)
endforeach
