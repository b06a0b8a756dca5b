core_sources += files('gw-edition.c', 'gw-stage-capture.c', 'gw-stage.c')
core_sources += files('gw-input-queue.c', 'gw-recording-changes.c', 'gw-recording-memory.c', 'gw-recording-seek.c', 'gw-recording.c')
core_sources += files(
  'gw-breakpoints-watch.c',
  'gw-breakpoints.c',
  'gw-explainer.c',
  'gw-journal-log.c',
  'gw-journal-tracks.c',
  'gw-journal.c',
  'gw-tick-notes.c',
  'gw-verdict.c',
)
core_sources += files('gw-sampler.c', 'gw-series.c', 'gw-trails.c')
core_sources += files('gw-drill.c', 'gw-driver.c', 'gw-examples.c')
core_sources += files('gw-headcount.c')
