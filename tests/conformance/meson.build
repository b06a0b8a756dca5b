test(
  'render',
  executable('test-render', 'test-render.c', dependencies: [test_support_dep, render_dep]),
  suite: 'conformance',
  depends: plugin_modules,
  kwargs: test_options,
)

test(
  'moving-ai',
  executable('test-moving-ai', 'test-moving-ai.c', dependencies: cli_test_dep),
  suite: 'conformance',
  depends: [cli, plugin_modules],
  kwargs: test_options,
)
