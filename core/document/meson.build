core_sources += files(
  'gw-cells.c',
  'gw-document.c',
  'gw-history.c',
  'gw-node-edit.c',
  'gw-node.c',
  'gw-originals.c',
  'gw-reader.c',
  'gw-text.c',
  'gw-tile-codec.c',
  'gw-used-gids.c',
  'gw-writer.c',
)
