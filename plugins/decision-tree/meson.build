sources = files(
  'gw-tree-branches.c',
  'gw-tree-compile.c',
  'gw-tree-description.c',
  'gw-tree-plugin.c',
  'gw-tree-run.c',
)
tests = ['tree']
