core_sources += files(
  'gw-check.c',
  'gw-context.c',
  'gw-export-folder.c',
  'gw-export.c',
  'gw-name-uses.c',
  'gw-project.c',
  'gw-references.c',
  'gw-rename-variable.c',
  'gw-rename.c',
  'gw-renaming.c',
  'gw-sharing.c',
  'gw-snapshot.c',
)
