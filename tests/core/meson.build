core_tests = [
  'merges',
  'reread',
  'agent-types',
  'cells',
  'described',
  'document',
  'drafts',
  'geometry',
  'layers',
  'layout',
  'history',
  'expr',
  'maths',
  'graph',
  'grid',
  'links',
  'level',
  'level-edit',
  'moving-ai',
  'numbers',
  'object-edit',
  'probes',
  'rename',
  'rules',
  'painting',
  'text',
  'tileset-edit',
  'tryout',
  'walkability',
]

foreach name : core_tests
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep)
  test(name, program, suite: 'core', depends: plugin_modules, kwargs: test_options)
endforeach

# It stands in for the system's calls that write.
test(
  'saving',
  executable('test-saving', 'test-saving.c', dependencies: test_support_dep, export_dynamic: true),
  suite: 'core',
  kwargs: test_options,
)

rings_test = executable('test-rings', 'test-rings.c', dependencies: test_support_dep)
test('rings', rings_test, suite: 'core', depends: [cli, plugin_modules], kwargs: test_options)

moves_test = executable(
  'test-moves',
  'test-moves.c',
  c_args: '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  dependencies: test_support_dep,
)
test('moves', moves_test, suite: 'core', depends: plugin_modules, kwargs: test_options)
