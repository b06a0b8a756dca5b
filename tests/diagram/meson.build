foreach name : ['editing', 'nested', 'tree']
  program = executable(
    'test-diagram-' + name,
    'test-@0@.c'.format(name),
    dependencies: [test_support_dep, render_dep],
  )
  test('diagram-' + name, program, suite: 'render', depends: plugin_modules, kwargs: test_options)
endforeach
