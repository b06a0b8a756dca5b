sources = planner_engine + files(
  'gw-planner-answer.c',
  'gw-planner-atlas.c',
  'gw-planner-canvas-input.c',
  'gw-planner-canvas.c',
  'gw-planner-cause.c',
  'gw-planner-completion.c',
  'gw-planner-editor.c',
  'gw-planner-graph.c',
  'gw-planner-itinerary.c',
  'gw-planner-names.c',
  'gw-planner-options.c',
  'gw-planner-page-actions.c',
  'gw-planner-page.c',
  'gw-planner-row.c',
  'gw-planner-scene-paint.c',
  'gw-planner-scene-route.c',
  'gw-planner-scene.c',
  'gw-planner-steps.c',
  'gw-planner-study.c',
  'gw-planner-tables.c',
  'gw-planner-walk.c',
  'gw-planner-watch.c',
)
sources += gnome.compile_resources('planner-resources', 'planner.gresource.xml', c_name: 'gw_planner')
tests += ['graph', 'page']

test(
  'planner-atlas',
  executable(
    'test-planner-atlas',
    'tests/test-atlas.c',
    'gw-planner-atlas.c',
    'gw-planner-options.c',
    'gw-planner-scene-route.c',
    'gw-planner-scene.c',
    'gw-planner-walk.c',
    planner_engine,
    dependencies: [test_support_dep, render_dep],
  ),
  suite: 'plugins',
  depends: plugin_modules,
  kwargs: test_options,
)
tests += ['page']
tests += 'pddl'
