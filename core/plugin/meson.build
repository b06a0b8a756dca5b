core_sources += files(
  'gw-description.c',
  'gw-registry.c',
)
