recording_tests = {
  'recording': [],
  'drills': [],
  'mixing': ['gw-meddler.c'],
  'sampling': [],
}

foreach name, helpers : recording_tests
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    helpers,
    c_args: '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: [test_support_dep, table_dep],
  )
  test(name, program, suite: 'world', depends: plugin_modules, kwargs: test_options)
endforeach

if build_editor
  test(
    'preview',
    executable('test-preview', 'test-preview.c', dependencies: [test_support_dep, kit_dep]),
    suite: 'world',
    depends: plugin_modules,
    kwargs: test_options,
  )
endif
