evolution_sources = files(
  'gw-checkpoint.c',
  'gw-crew.c',
  'gw-evolution-description.c',
  'gw-evolution-settings.c',
  'gw-evolution-start.c',
  'gw-evolution-table.c',
  'gw-evolution.c',
  'gw-evolver.c',
  'gw-formula.c',
  'gw-genes.c',
  'gw-parents.c',
  'gw-progress.c',
  'gw-tune.c',
  'gw-tuner.c',
  'gw-tuning.c',
)
# The editor module, the tests and a benchmark use the engine too.
evolution_dep = declare_dependency(
  link_with: static_library(
    'evolution',
    evolution_sources,
    dependencies: [gridwit_headers_dep, gio_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: '.',
  dependencies: gio_dep,
)

sources = files(
  'gw-creatures.c',
  'gw-evolve-command.c',
  'gw-evolve-report.c',
  'gw-genetic-plugin.c',
)
dependencies = [evolution_dep]
tests = ['evolution', 'evolver', 'operators']
tests += ['tuning']
plugin_schemas += files('evolution.rng')
