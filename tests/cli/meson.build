cli_test_dep = declare_dependency(
  link_with: static_library(
    'cli-test',
    'gw-cli-test.c',
    c_args: '-DGW_CLI="@0@"'.format(cli.full_path()),
    dependencies: [test_support_dep, json_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [test_support_dep, json_dep],
)

future_module = shared_module('future', 'future-plugin.c', name_prefix: '', dependencies: gridwit_dep)

foreach name : ['behaviours', 'eval', 'evolve', 'files', 'foragers', 'path', 'plugins', 'render', 'replay', 'run', 'test', 'usage']
  program = executable(
    'test-cli-' + name,
    'test-@0@.c'.format(name),
    c_args: [
      '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
      '-DGW_LIBRARY="@0@"'.format(libgridwit.full_path()),
      '-DGW_PLUGIN_FOLDER="@0@"'.format(plugin_build_dir),
      '-DGW_FUTURE_MODULE="@0@"'.format(future_module.full_path()),
    ],
    dependencies: [cli_test_dep, dependency('cairo', include_type: 'system')],
  )
  test('cli-' + name, program, suite: 'cli', depends: [cli, future_module, plugin_modules], kwargs: test_options)
endforeach

test(
  'cli-chinese',
  executable(
    'test-cli-chinese',
    'test-chinese.c',
    c_args: [
      '-DGW_CATALOGUE="@0@"'.format(catalogues[0].full_path()),
      '-DGW_LIBRARY="@0@"'.format(libgridwit.full_path()),
      '-DGW_LOCALE_DIR="@0@"'.format(get_option('localedir')),
    ],
    dependencies: cli_test_dep,
  ),
  suite: 'cli',
  depends: [cli, locale_link, plugin_modules],
  kwargs: test_options,
)
