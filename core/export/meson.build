core_sources += files(
  'gw-essence.c',
  'gw-export-assets.c',
  'gw-export-clean.c',
  'gw-export-folder.c',
  'gw-export-grid.c',
  'gw-export-header.c',
  'gw-export-needs.c',
  'gw-export.c',
)
