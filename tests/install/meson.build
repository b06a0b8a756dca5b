test(
  'install',
  executable(
    'test-install',
    'test-install.c',
    c_args: install_test_args,
    dependencies: test_support_dep,
  ),
  kwargs: test_options,
)
