editor_sources += files(
  'gw-disk-bar.c',
  'gw-disk-follower.c',
  'gw-folder-watch.c',
  'gw-window-disk.c',
)
