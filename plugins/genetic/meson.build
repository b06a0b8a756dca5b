evolution_sources = files(
  'gw-evolution-description.c',
  'gw-genes.c',
  'gw-tune.c',
  'gw-tuner.c',
  'gw-tuning.c',
)
# The editor module, the tests and a benchmark use the engine too.
evolution_dep = declare_dependency(
  link_with: static_library(
    'evolution',
    evolution_sources,
    dependencies: [gridwit_dep, gio_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: '.',
  dependencies: gio_dep,
)

sources = files(
  'gw-creatures.c',
  'gw-genetic-plugin.c',
)
dependencies = [evolution_dep]
tests = []
