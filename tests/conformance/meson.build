test(
  'render',
  executable('test-render', 'test-render.c', dependencies: [test_support_dep, render_dep]),
  suite: 'conformance',
  kwargs: test_options,
)
