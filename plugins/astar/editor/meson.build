# What needs no display is also built into its test.
lesson_sources = files(
  'gw-heuristic.c',
  'gw-lesson.c',
  'gw-narration.c',
  'gw-rank-queue.c',
  'gw-textbook-graph.c',
  'gw-textbook-search.c',
)

sources = lesson_sources + files(
  'gw-astar-editor.c',
  'gw-cell-text.c',
  'gw-setting-form.c',
  'gw-walkthrough-bar.c',
  'gw-walkthrough-drawing.c',
  'gw-walkthrough-panel.c',
  'gw-walkthrough.c',
)
sources += gnome.compile_resources('astar-resources', 'astar.gresource.xml', c_name: 'gw_astar')
tests = ['steps']

test(
  'astar-lesson',
  executable('test-astar-lesson', 'tests/test-lesson.c', lesson_sources, dependencies: [test_support_dep, gio_dep]),
  suite: 'plugins',
  kwargs: test_options,
)
