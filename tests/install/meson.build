test(
  'install',
  executable(
    'test-install',
    'test-install.c',
    c_args: [
      '-DGW_BUILD_FOLDER="@0@"'.format(meson.project_build_root()),
      '-DGW_PREFIX="@0@"'.format(get_option('prefix')),
      '-DGW_LIBRARY_FOLDER="@0@"'.format(get_option('libdir')),
      '-DGW_DATA_FOLDER="@0@"'.format(data_install_dir),
    ],
    dependencies: test_support_dep,
  ),
  kwargs: test_options,
)
