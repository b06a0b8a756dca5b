program = executable(
  'test-tiled-project',
  'test-tiled-project.c',
  property_model_sources,
  dependencies: [test_support_dep, render_dep, json_dep],
)
test('tiled-project', program, suite: 'core', kwargs: test_options)
