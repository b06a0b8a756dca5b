manual_pages = static_library(
  'manual-pages',
  'gw-manual.c',
  c_args: '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  dependencies: test_support_dep,
)

foreach name : ['blocks', 'limits', 'links']
  program = executable('test-' + name, 'test-@0@.c'.format(name), link_with: manual_pages, dependencies: install_test_dep)
  test('manual-' + name, program, suite: 'manual', kwargs: test_options)
endforeach
