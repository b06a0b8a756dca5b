test(
  'heat-drawing',
  executable('test-heat-drawing', 'test-heat-drawing.c', dependencies: [test_support_dep, render_dep]),
  suite: 'core',
  kwargs: test_options,
)

test(
  'analysis-drawing',
  executable('test-analysis-drawing', 'test-analysis.c', dependencies: [test_support_dep, render_dep]),
  suite: 'core',
  depends: plugin_modules,
  kwargs: test_options,
)

test(
  'signs',
  executable('test-signs', 'test-signs.c', dependencies: [test_support_dep, render_dep]),
  suite: 'core',
  depends: plugin_modules,
  kwargs: test_options,
)
