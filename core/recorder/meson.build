core_sources += files('gw-tape-checks.c', 'gw-tape-format.c', 'gw-tape.c')
core_sources += files('gw-recorder-calls.c', 'gw-recorder-cast.c', 'gw-recorder.c', 'gw-reel.c')
core_sources += files('gw-playback-answers.c', 'gw-playback-frames.c', 'gw-playback.c', 'gw-puppets.c')
