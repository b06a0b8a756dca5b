test_support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    'gw-test.c',
    c_args: [
      '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
      '-DGW_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
    ],
    dependencies: gridwit_private_dep,
  ),
  include_directories: include_directories('.'),
  dependencies: gridwit_private_dep,
)

test_options = {
  'env': {'G_DEBUG': 'fatal-warnings', 'LANG': 'C.UTF-8', 'LANGUAGE': '', 'GIO_USE_VFS': 'local'},
  'protocol': 'tap',
  'timeout': 300,
}

# For tests that install the build.
install_test_args = [
  '-DGW_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
  '-DGW_PREFIX="@0@"'.format(get_option('prefix')),
  '-DGW_LIBRARY_FOLDER="@0@"'.format(get_option('libdir')),
  '-DGW_DATA_FOLDER="@0@"'.format(data_install_dir),
]
install_test_dep = declare_dependency(
  link_with: static_library('test-install', 'gw-test-install.c', c_args: install_test_args, dependencies: test_support_dep),
  dependencies: test_support_dep,
)
