core_sources += files(
  'gw-heat.c',
  'gw-scenario-edit.c',
  'gw-scenario-format.c',
  'gw-scenario-objects.c',
  'gw-scenario-reader.c',
  'gw-scenario-words.c',
)
