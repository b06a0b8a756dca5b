drawn_text = shared_module(
  'drawn-text',
  'drawn-text.c',
  dependencies: [gtk_dep, cc.find_library('dl', required: false)],
)

tour = executable(
  'tour',
  'gw-route.c',
  'gw-steps.c',
  'gw-stop.c',
  'gw-wording.c',
  'tour.c',
  c_args: [
    '-DGW_PICTURES="@0@/tour"'.format(meson.project_build_root()),
    '-DGW_DRAWN_TEXT_MODULE="@0@"'.format(drawn_text.full_path()),
    '-DGW_CATALOGUE_FORMAT="@0@/po/%s/LC_MESSAGES/gridwit.mo"'.format(meson.project_build_root()),
  ],
  dependencies: gui_dep,
)

# The whole tour is long; this part of it has most panels in view.
test(
  'gui-tour',
  with_display,
  args: [tour, '--pass', 'zh-dark', '--visit', 'play', files('routes/playing.route')],
  env: test_options['env'] + {'GRIDWIT_TEST_SCREEN': '1280x720'},
  protocol: 'tap',
  timeout: test_options['timeout'],
  suite: 'gui',
  depends: [drawn_text, editor, editor_data, locale_link, plugin_modules],
)
