editor_sources += files(
  'gw-gallery.c',
  'gw-places.c',
  'gw-preferences-window.c',
  'gw-preferences.c',
  'gw-project-form.c',
  'gw-user-state.c',
  'gw-welcome-page.c',
  'gw-window-drops.c',
  'gw-window-memory.c',
  'gw-window-welcome.c',
)
editor_sources += gnome.compile_resources('welcome-resources', 'welcome.gresource.xml', c_name: 'gw_welcome')

gallery_folder = meson.project_source_root() / 'data' / 'gallery'
editor_sources += gnome.compile_resources(
  'gallery-resources',
  gallery_folder / 'gallery.gresource.xml',
  source_dir: gallery_folder,
  c_name: 'gw_gallery',
)

# The editor reads its own compiled schema, relative to itself, in the build folder as when installed.
settings_install_dir = kit_install_dir / 'settings'
settings_schema = meson.project_source_root() / 'data' / 'settings' / application_id + '.gschema.xml'
editor_sources += custom_target(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [
    'sh', '-c', '"$1" --strict --targetdir "$2" "$(dirname "$3")" && install -D -m 644 -t "$4" "$2/gschemas.compiled"',
    'compile-schema',
    find_program('glib-compile-schemas'),
    '@OUTDIR@',
    '@INPUT@',
    meson.current_build_dir() / '..' / '..' / settings_install_dir,
  ],
  install: true,
  install_dir: settings_install_dir,
)
# For the gsettings command.
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
