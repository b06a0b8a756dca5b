sources = files(
  'gw-astar-plugin.c',
  'gw-cell-search.c',
  'gw-frontier.c',
  'gw-jump-search.c',
  'gw-jump-stops.c',
  'gw-regions.c',
)
tests = ['search']
