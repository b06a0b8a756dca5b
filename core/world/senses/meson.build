core_sources += files(
  'gw-body-edges.c',
  'gw-hearing-senses.c',
  'gw-message-senses.c',
  'gw-object-senses.c',
  'gw-path-senses.c',
  'gw-perception.c',
  'gw-reach.c',
  'gw-reading-senses.c',
  'gw-senses.c',
  'gw-sight-outline.c',
  'gw-sight-senses.c',
  'gw-time-senses.c',
)
