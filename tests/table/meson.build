foreach name : ['reading', 'editing']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [test_support_dep, table_dep])
  test('table-' + name, program, suite: 'core', depends: [cli, plugin_modules], kwargs: test_options)
endforeach
