core_sources += files(
  'gw-described-check.c',
  'gw-description.c',
  'gw-registry.c',
)
