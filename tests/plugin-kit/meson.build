test(
  'plugin-template',
  executable('test-template', 'test-template.c', dependencies: install_test_dep),
  kwargs: test_options,
)

# The test builds its own copy. This one gives the template the project's warnings and lint.
shared_module('utility', meson.project_source_root() / 'data/plugin-template/utility.c', dependencies: gridwit_dep)
