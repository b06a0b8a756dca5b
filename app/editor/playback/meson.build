editor_sources += files('gw-playback-banner.c', 'gw-playback-commands.c')
editor_sources += gnome.compile_resources('playback-resources', 'playback.gresource.xml', c_name: 'gw_playback')
