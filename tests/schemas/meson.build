libxml_dep = dependency('libxml-2.0', include_type: 'system')
schema_test_dep = declare_dependency(
  link_with: static_library(
    'schema-test',
    'gw-schema-test.c',
    c_args: '-DGW_SCHEMA_FOLDER="@0@"'.format(schema_build_dir),
    dependencies: [test_support_dep, libxml_dep],
  ),
  dependencies: [test_support_dep, libxml_dep],
)

foreach name : ['descriptions', 'files', 'readers']
  program = executable('test-schemas-' + name, 'test-@0@.c'.format(name), dependencies: [schema_test_dep, install_test_dep])
  test('schemas-' + name, program, suite: 'data', depends: [cli, plugin_modules, schemas], kwargs: test_options)
endforeach
