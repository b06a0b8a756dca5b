# The programs look for their translations relative to themselves, in the build folder as when installed.
locale_link = custom_target(
  output: 'locale.linked',
  command: [
    'sh', '-c', 'mkdir -p "$(dirname "$2")" && ln -sfn "$1" "$2" && touch "$3"', 'link-locale',
    meson.project_build_root() / 'po',
    meson.current_build_dir() / '..' / get_option('localedir'),
    '@OUTPUT@',
  ],
  depends: catalogues,
  build_by_default: true,
)

prefix_dep = declare_dependency(
  link_with: static_library(
    'gridwit-prefix',
    'gw-prefix.c',
    c_args: '-DGW_LOCALE_DIR="@0@"'.format(get_option('localedir')),
    include_directories: app_include,
    dependencies: glib_dep,
  ),
  include_directories: app_include,
)
