foreach name : ['requests', 'bound-actions', 'bound-worlds', 'unbound']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'gw-game.c', dependencies: scene_dep)
  test(name, program, suite: 'binding', depends: plugin_modules, kwargs: test_options)
endforeach
