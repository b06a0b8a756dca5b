scenario_test_dep = declare_dependency(
  link_with: static_library('scenario-test', 'gw-scenario-test.c', dependencies: scene_dep),
  dependencies: scene_dep,
)

foreach name : ['expectations', 'files', 'suite']
  program = executable('test-scenario-' + name, 'test-@0@.c'.format(name), dependencies: scenario_test_dep)
  test('scenario-' + name, program, suite: 'scenario', depends: plugin_modules, kwargs: test_options)
endforeach
