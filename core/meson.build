core_sources = []

subdir('base')
subdir('behaviour')
subdir('binding')
subdir('document')
subdir('export')
subdir('expr')
subdir('level')
subdir('numbers')
subdir('path')
subdir('play')
subdir('plugin')
subdir('project')
subdir('recorder')
subdir('recovery')
subdir('runtime')
subdir('scenario')
subdir('world')

public_include = include_directories('include')
private_include = include_directories('.')

# A tick runs through many small functions in many files.
whole_program_args = get_option('buildtype') == 'release' and cc.get_id() == 'gcc' ? ['-flto=auto'] : []

core_deps = [
  glib_dep,
  gio_dep,
  gmodule_dep,
  libm_dep,
  cc.find_library('dl', required: false),
  dependency('libxml-2.0', version: '>= 2.9', include_type: 'system'),
  dependency('libzstd', include_type: 'system'),
]
version_script = configure_file(
  input: 'gridwit.map.in',
  output: 'gridwit.map',
  configuration: {'VERSION': meson.project_version()},
)

libgridwit = shared_library(
  'gridwit',
  core_sources,
  include_directories: [public_include, private_include],
  dependencies: core_deps,
  c_args: whole_program_args,
  # Its calls to itself need no table of symbols.
  link_args: whole_program_args + cc.get_supported_link_arguments(
    '-Wl,-Bsymbolic-functions',
    '-Wl,--version-script=' + meson.current_build_dir() / 'gridwit.map',
  ),
  link_depends: version_script,
  soversion: 0,
  install: true,
)

# Plugins and games see only the installed headers.
gridwit_headers_dep = declare_dependency(
  include_directories: public_include,
  dependencies: [glib_dep, gmodule_dep, libm_dep],
)
gridwit_dep = declare_dependency(link_with: libgridwit, dependencies: gridwit_headers_dep)
gridwit_private_dep = declare_dependency(
  include_directories: private_include,
  dependencies: [gridwit_dep, gio_dep],
)

install_subdir('include/gridwit', install_dir: get_option('includedir'))

# The library looks for plugins beside itself, in the build folder as when installed.
plugin_build_dir = meson.current_build_dir() / 'gridwit' / 'plugins'
