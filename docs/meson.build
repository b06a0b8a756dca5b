manual = custom_target(
  output: 'manual',
  depfile: 'manual.d',
  command: [
    find_program('../build-aux/manual/render'), find_program('cmark-gfm'),
    meson.current_source_dir(), '@OUTPUT@', '@DEPFILE@',
  ],
  depend_files: '../build-aux/manual/style.css',
  install: true,
  install_dir: get_option('datadir') / 'doc' / 'gridwit',
)

# The editor looks for the manual relative to itself, in the build folder as when installed.
manual_link = custom_target(
  output: 'manual.linked',
  command: [
    'sh', '-c', 'mkdir -p "$(dirname "$2")" && ln -sfn "$1" "$2" && touch "$3"', 'link-manual',
    manual.full_path(),
    meson.project_build_root() / 'app' / manual_install_dir,
    '@OUTPUT@',
  ],
  depends: manual,
  build_by_default: true,
)
