core_sources += files('gw-edition.c', 'gw-stage-capture.c', 'gw-stage.c')
