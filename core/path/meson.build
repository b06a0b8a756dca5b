core_sources += files(
  'gw-corners.c',
  'gw-digraph.c',
  'gw-graph-steps.c',
  'gw-graph-wide.c',
  'gw-graph.c',
  'gw-journal.c',
  'gw-layout.c',
  'gw-regions-chunks.c',
  'gw-regions-nearest.c',
  'gw-regions.c',
)
