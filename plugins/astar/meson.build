sources = files(
  'gw-astar-plugin.c',
  'gw-buckets.c',
  'gw-cell-search.c',
  'gw-estimate.c',
  'gw-flood.c',
  'gw-front.c',
  'gw-jump-estimate.c',
  'gw-jump-graph.c',
  'gw-jump-search.c',
  'gw-jump-stops.c',
  'gw-landmarks.c',
  'gw-sweep.c',
  'gw-terrain.c',
  'gw-trail.c',
)
tests = ['jumps', 'search']
tests = ['cells', 'search']
