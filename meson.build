project(
  'gridwit',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized', 'pkgconfig.relocatable=true'],
)

cc = meson.get_compiler('c')
i18n = import('i18n')

release_date = '2026-12-31'
application_id = 'app.gridwit.Gridwit'
plugin_install_dir = get_option('libdir') / 'gridwit' / 'plugins'
data_install_dir = get_option('datadir') / 'gridwit'
manual_install_dir = get_option('datadir') / 'doc' / 'gridwit' / 'manual'

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="gridwit"',
  '-DG_LOG_DOMAIN="Gridwit"',
  '-DGW_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-add would make a world's hash depend on the processor.
    '-ffp-contract=off',
    # GCC 12 fuses all the same where it pairs up coordinates, which is slower too.
    '-fno-tree-slp-vectorize',
    '-fno-math-errno',
    '-fno-plt',
    '-fno-semantic-interposition',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables end in zeroed entries.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
libm_dep = cc.find_library('m', required: false)

# A game that builds Gridwit as part of itself wants only the library and its plugins.
build_tools = not get_option('tools').disable_auto_if(meson.is_subproject()).disabled()
editor_option = build_tools ? get_option('editor') : get_option('tools').require(false)
gtk_dep = dependency('gtk4', version: '>= 4.8', required: editor_option, include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', required: editor_option, include_type: 'system')
build_editor = gtk_dep.found() and adwaita_dep.found()
build_tests = build_tools and get_option('tests')

subdir('core')
if build_tests
  subdir('tests/support')
else
  # The plugins' tests come to nothing.
  test_support_dep = disabler()
  test_options = {}
endif
if build_tools
  subdir('core/table')
  subdir('po')
  subdir('app')
endif
subdir('plugins')
subdir('build-aux')
if build_tools
  subdir('data')
  subdir('docs')
endif
if build_tests
  subdir('tests')
endif
