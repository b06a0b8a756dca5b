core_sources += files(
  'gw-dataset.c',
  'gw-described-check.c',
  'gw-described-edit.c',
  'gw-description.c',
  'gw-registry.c',
  'gw-steps.c',
)
