editor_sources += files(
  'gw-animation-mode.c',
  'gw-new-tileset.c',
  'gw-property-modes.c',
  'gw-select-mode.c',
  'gw-shapes-mode.c',
  'gw-sheet-input.c',
  'gw-sheet-marks.c',
  'gw-sheet.c',
  'gw-terrain-mode.c',
  'gw-tileset-form.c',
  'gw-tileset-images.c',
  'gw-tileset-model.c',
  'gw-tileset-page.c',
  'gw-tileset-settings.c',
)
editor_sources += gnome.compile_resources('tileset-resources', 'tileset.gresource.xml', c_name: 'gw_tileset')
