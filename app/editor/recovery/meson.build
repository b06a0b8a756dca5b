editor_sources += files(
  'gw-draft-offer.c',
  'gw-last-moment.c',
  'gw-welcome-drafts.c',
  'gw-window-drafts.c',
)
