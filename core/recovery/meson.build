core_sources += files(
  'gw-draft-keeper.c',
  'gw-draft.c',
  'gw-recover.c',
  'gw-transcript.c',
)
