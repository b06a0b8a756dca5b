core_sources += files(
  'gw-checked-files.c',
  'gw-conversions.c',
  'gw-columns.c',
  'gw-dataset.c',
  'gw-described-check.c',
  'gw-described-edit.c',
  'gw-description.c',
  'gw-kinds.c',
  'gw-offers.c',
  'gw-plugin-flaws.c',
  'gw-registry.c',
  'gw-steps.c',
)
