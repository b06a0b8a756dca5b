# The three ways to link Gridwit, each under one name for pkg-config and for Meson.

# Objects made for link-time optimisation are of use only to the compiler that made them.
if whole_program_args.length() > 0
  archived = {'sources': [core_sources, plugin_sources]}
else
  objects = []
  foreach target : [libgridwit] + headless_modules
    objects += target.extract_all_objects(recursive: false)
  endforeach
  archived = {'objects': objects}
endif
libgridwit_static = static_library(
  'gridwit',
  include_directories: [public_include, private_include],
  dependencies: [core_deps, plugin_deps],
  kwargs: archived,
  install: true,
)

# Plugins compute as the library does, or worlds would differ from one processor to the next.
plugin_args = cc.get_supported_arguments('-ffp-contract=off', '-fno-tree-slp-vectorize')
glib_packages = ['glib-2.0', 'gmodule-no-export-2.0']
static_packages = glib_packages + ['gio-2.0', 'libxml-2.0', 'libzstd', plugin_packages]

# A sanitizer's runtime has to be in the program itself.
sanitizer_args = get_option('b_sanitize') != 'none' ? ['-fsanitize=' + get_option('b_sanitize')] : []

pkgconfig = import('pkgconfig')
pkgconfig.generate(
  libgridwit,
  description: 'Levels and behaviours made with Gridwit',
  libraries: sanitizer_args,
  variables: {
    'pkgdatadir': '${prefix}' / data_install_dir,
    'plugindir': '${libdir}/gridwit/plugins',
  },
)
pkgconfig.generate(
  name: 'gridwit-static',
  description: 'Gridwit and its plugins, linked into a game',
  libraries: ['${libdir}/libgridwit.a', '-lm', sanitizer_args],
  requires: static_packages,
)
pkgconfig.generate(
  name: 'gridwit-plugin',
  description: 'What a plugin for Gridwit is built with',
  libraries: ['-lm'],
  requires: ['gridwit', glib_packages],
  extra_cflags: plugin_args,
  variables: {'plugindir': '${libdir}/gridwit/plugins'},
)

meson.override_dependency(
  'gridwit',
  declare_dependency(link_with: libgridwit, include_directories: public_include),
)
meson.override_dependency(
  'gridwit-static',
  declare_dependency(link_with: libgridwit_static, include_directories: plugins_include, dependencies: gridwit_headers_dep),
)
meson.override_dependency(
  'gridwit-plugin',
  declare_dependency(
    dependencies: gridwit_dep,
    compile_args: plugin_args,
    variables: {'plugindir': get_option('prefix') / plugin_install_dir},
  ),
)
