core_sources += files('gw-edition.c', 'gw-stage-capture.c', 'gw-stage.c')
core_sources += files('gw-input-queue.c', 'gw-recording-memory.c', 'gw-recording-seek.c', 'gw-recording.c')
