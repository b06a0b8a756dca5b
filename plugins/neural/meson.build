neural_net_sources = files(
  'gw-net-description.c',
  'gw-net-kernels.c',
  'gw-net-pass.c',
  'gw-net-read.c',
  'gw-net-write.c',
  'gw-net.c',
)
# The editor module, the tests and the benchmarks use the model too.
neural_net_dep = declare_dependency(
  link_with: static_library(
    'neural-net',
    neural_net_sources,
    dependencies: [gridwit_dep, gio_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: '.',
  dependencies: gio_dep,
)

sources = files(
  'gw-net-compile.c',
  'gw-net-decide.c',
  'gw-net-numbers.c',
  'gw-net-plugin.c',
  'gw-net-run.c',
  'gw-net-steering.c',
  'gw-net-why.c',
)
dependencies = [neural_net_dep]
tests = []
