neural_net_sources = files(
  'gw-net-description.c',
  'gw-net-kernels.c',
  'gw-net-pass.c',
  'gw-net-picture.c',
  'gw-net-read.c',
  'gw-net-write.c',
  'gw-net.c',
  'gw-train-gradient.c',
  'gw-train-inputs.c',
  'gw-train-model.c',
  'gw-train-options.c',
  'gw-train-score.c',
  'gw-train-steps.c',
  'gw-train-targets.c',
  'gw-train-write.c',
  'gw-train.c',
)
# The editor module, the tests and the benchmarks use the model too.
neural_net_dep = declare_dependency(
  link_with: static_library(
    'neural-net',
    neural_net_sources,
    dependencies: [gridwit_headers_dep, gio_dep],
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
  'gw-train-command.c',
)
dependencies = [neural_net_dep]
tests = ['file', 'gradient', 'kernels', 'training']
plugin_schemas += files('network.rng')
