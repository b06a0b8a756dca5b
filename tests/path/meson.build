test(
  'path-random',
  executable('test-path-random', 'test-random.c', 'gw-answers.c', 'gw-oracle.c', dependencies: test_support_dep),
  suite: 'core',
  depends: plugin_modules,
  kwargs: test_options,
)

test(
  'path-queries',
  executable('test-path-queries', 'test-queries.c', dependencies: test_support_dep),
  suite: 'core',
  depends: plugin_modules,
  kwargs: test_options,
)
