editor_sources += files(
  'gw-level-trails.c',
  'gw-rewind.c',
  'gw-seeker.c',
  'gw-timeline-axis.c',
  'gw-timeline-brush.c',
  'gw-timeline-commands.c',
  'gw-timeline-drawing.c',
  'gw-timeline-marks.c',
  'gw-timeline-pointer.c',
  'gw-timeline-probe.c',
  'gw-timeline-rows.c',
  'gw-timeline-ruler.c',
  'gw-timeline-toolbar.c',
  'gw-timeline-tracks.c',
  'gw-timeline-view.c',
)
editor_sources += gnome.compile_resources('timeline-resources', 'timeline.gresource.xml', c_name: 'gw_timeline')
