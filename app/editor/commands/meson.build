match_source = files('gw-match.c')

editor_sources += match_source
editor_sources += files(
  'gw-bindings.c',
  'gw-command-finder.c',
  'gw-command-list.c',
  'gw-editor-shortcuts.c',
  'gw-shortcut-sheet.c',
  'gw-shortcuts-window.c',
  'gw-window-commands.c',
)
editor_sources += gnome.compile_resources('commands-resources', 'commands.gresource.xml', c_name: 'gw_commands')
