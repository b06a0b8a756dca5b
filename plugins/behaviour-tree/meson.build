sources = files(
  'gw-bt-description.c',
  'gw-bt-kinds.c',
  'gw-bt-plugin.c',
)
