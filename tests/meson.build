# For tests that install the build.
install_test_args = [
  '-DGW_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
  '-DGW_PREFIX="@0@"'.format(get_option('prefix')),
  '-DGW_LIBRARY_FOLDER="@0@"'.format(get_option('libdir')),
  '-DGW_DATA_FOLDER="@0@"'.format(data_install_dir),
]

subdir('core')
subdir('path')
subdir('world')
subdir('table')
subdir('why')
subdir('recording')
subdir('scenario')
subdir('cli')
subdir('diagram')
subdir('render')
subdir('conformance')
subdir('install')
if build_editor
  subdir('properties')
  subdir('gui')
endif
subdir('offers')
subdir('bench')
