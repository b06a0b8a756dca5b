test(
  'plugin-template',
  executable('test-template', 'test-template.c', dependencies: install_test_dep),
  kwargs: test_options,
)
