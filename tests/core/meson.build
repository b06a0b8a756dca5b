core_tests = [
  'agent-types',
  'cells',
  'described',
  'document',
  'geometry',
  'layers',
  'layout',
  'history',
  'expr',
  'manual',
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
