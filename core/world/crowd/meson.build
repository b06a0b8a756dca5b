core_sources += files(
  'gw-areas.c',
  'gw-crowd-queries.c',
  'gw-crowd.c',
  'gw-meetings.c',
  'gw-point-index.c',
  'gw-spacing.c',
  'gw-touch.c',
  'gw-vicinity.c',
)
