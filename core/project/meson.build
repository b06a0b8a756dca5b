core_sources += files(
  'gw-check.c',
  'gw-context.c',
  'gw-export-folder.c',
  'gw-export.c',
  'gw-project.c',
  'gw-references.c',
)
