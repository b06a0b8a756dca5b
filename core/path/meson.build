core_sources += files(
  'gw-corners.c',
  'gw-graph-steps.c',
  'gw-graph-wide.c',
  'gw-graph.c',
  'gw-journal.c',
  'gw-layout.c',
)
