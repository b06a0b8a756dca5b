sources = files(
  'gw-astar-plugin.c',
)
tests = ['search']
