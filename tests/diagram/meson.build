foreach name : ['editing', 'frames',  'nested', 'picture', 'tree']
  program = executable(
    'test-diagram-' + name,
    'test-@0@.c'.format(name),
    'gw-diagram-test.c',
    dependencies: [test_support_dep, render_dep],
  )
  test('diagram-' + name, program, suite: 'render', depends: plugin_modules, kwargs: test_options)
endforeach

test(
  'chart-layout',
  executable('test-chart-layout', 'test-chart-layout.c', 'gw-diagram-test.c', dependencies: [test_support_dep, render_dep]),
  suite: 'conformance',
  depends: plugin_modules,
  kwargs: test_options,
)
