core_sources += files('gw-edit.c', 'gw-handover.c', 'gw-heirs.c', 'gw-moves.c', 'gw-refit.c')
