world_tests = [
  'creatures',
  'editions',
  'examples',
  'flocks',
  'index',
  'live-edits',
  'looks',
  'meetings',
  'stand-ins',
  'keys',
  'motion',
  'motion-random',
  'patrol',
  'messages',
  'senses',
  'sight',
  'room',
  'spacing',
  'thinking',
  'life',
  'save',
  'ways',
  'ways-random',
  'way-check',
  'world',
]

scene_dep = declare_dependency(
  link_with: static_library('scene', 'gw-scene.c', dependencies: test_support_dep),
  include_directories: include_directories('.'),
  dependencies: test_support_dep,
)

foreach name : world_tests
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: scene_dep)
  test(name, program, suite: 'world', depends: plugin_modules, kwargs: test_options)
endforeach
