core_sources += files(
  'gw-message-senses.c',
  'gw-object-senses.c',
  'gw-senses.c',
  'gw-sight-senses.c',
  'gw-time-senses.c',
)
