sources = files(
  'gw-bt-compile.c',
  'gw-bt-controls.c',
  'gw-bt-decorators.c',
  'gw-bt-description.c',
  'gw-bt-expand.c',
  'gw-bt-explain.c',
  'gw-bt-keys.c',
  'gw-bt-kinds.c',
  'gw-bt-leaves.c',
  'gw-bt-plugin.c',
  'gw-bt-ports.c',
  'gw-bt-run.c',
  'gw-bt-save.c',
  'gw-bt-text.c',
  'gw-bt-tick.c',
)
tests = ['files', 'nodes', 'tools']
plugin_schemas += files('behaviour-tree.rng')
