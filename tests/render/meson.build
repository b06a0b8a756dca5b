test(
  'heat-drawing',
  executable('test-heat-drawing', 'test-heat-drawing.c', dependencies: [test_support_dep, render_dep]),
  suite: 'core',
  kwargs: test_options,
)
