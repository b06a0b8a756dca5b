editor_sources += files('gw-plugins-window.c')
editor_sources += gnome.compile_resources('plugins-resources', 'plugins.gresource.xml', c_name: 'gw_plugins')
