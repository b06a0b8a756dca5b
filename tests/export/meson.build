export_test_dep = declare_dependency(
  link_with: static_library('export-test', 'gw-export-test.c', dependencies: test_support_dep),
  dependencies: test_support_dep,
)

foreach name : ['examples', 'files', 'folder', 'grids', 'header']
  program = executable(
    'test-export-' + name,
    'test-@0@.c'.format(name),
    c_args: '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: export_test_dep,
  )
  test('export-' + name, program, suite: 'core', depends: [cli, plugin_modules], kwargs: test_options)
endforeach
