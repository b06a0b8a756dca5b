core_sources += files(
  'gw-context.c',
  'gw-project.c',
)
