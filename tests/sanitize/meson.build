# Every build makes it, so that it meets the compiler's warnings and the lint.
glib_order = shared_module(
  'glib-order',
  'glib-order.c',
  dependencies: [gio_dep, cc.find_library('dl', required: false)],
  override_options: ['b_sanitize=none'],
  c_args: '-fno-sanitize=all',
)

add_test_setup(
  'sanitize',
  exe_wrapper: find_program('with-reports'),
  env: get_option('b_sanitize') == 'thread' ? {'LD_PRELOAD': glib_order.full_path()} : {},
  timeout_multiplier: 10,
)
