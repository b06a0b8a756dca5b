editor_sources += files(
  'gw-diagram-finder.c',
  'gw-diagram-page.c',
  'gw-diagram-probe.c',
)
editor_sources += gnome.compile_resources('diagram-resources', 'diagram.gresource.xml', c_name: 'gw_diagram')
