recorder_support = static_library('recorder-support', 'gw-viewer.c', 'gw-yard.c', dependencies: test_support_dep)

foreach name : ['examples', 'free-agents', 'refusals']
  program = executable('test-' + name, 'test-@0@.c'.format(name), c_args: '-DGW_EXAMPLES_FOLDER="@0@/data/examples"'.format(meson.project_source_root()), link_with: recorder_support, dependencies: test_support_dep)
  test('recorder-' + name, program, suite: 'world', depends: plugin_modules, kwargs: test_options)
endforeach
