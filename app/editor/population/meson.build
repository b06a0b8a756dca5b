editor_sources += files('gw-population-tab.c')
editor_sources += gnome.compile_resources('population-resources', 'population.gresource.xml', c_name: 'gw_population')
