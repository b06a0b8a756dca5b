core_sources += files(
  'gw-colour.c',
  'gw-digest.c',
  'gw-envelope.c',
  'gw-error.c',
  'gw-files.c',
  'gw-given.c',
  'gw-nests.c',
  'gw-pages.c',
  'gw-point.c',
  'gw-problems.c',
  'gw-spelling.c',
  'gw-value.c',
)
