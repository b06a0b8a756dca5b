test(
  'install',
  executable(
    'test-install',
    'test-install.c',
    dependencies: install_test_dep,
  ),
  kwargs: test_options,
)

foreach name : ['interface', 'linking']
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: install_test_dep)
  test('install-' + name, program, suite: 'install', kwargs: test_options)
endforeach

# The tests build these two for themselves. Here they meet the compiler's warnings.
shared_module('first', 'first-plugin.c')
static_game = executable(
  'static-game',
  'static-game.c',
  include_directories: [public_include, plugins_include],
  link_with: libgridwit_static,
)
