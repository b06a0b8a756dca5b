tree_learning_sources = files(
  'gw-tree-examples.c',
  'gw-tree-grow.c',
  'gw-tree-learn.c',
  'gw-tree-options.c',
  'gw-tree-prune.c',
  'gw-tree-rules.c',
  'gw-tree-split.c',
  'gw-tree-survey.c',
  'gw-tree-target.c',
  'gw-tree-walker.c',
  'gw-tree-words.c',
  'gw-tree-write.c',
)
# The editor module, the tests and a benchmark use the learner too.
tree_learning_dep = declare_dependency(
  link_with: static_library(
    'tree-learning',
    tree_learning_sources,
    dependencies: [gridwit_headers_dep, gio_dep],
    gnu_symbol_visibility: 'hidden',
  ),
  include_directories: '.',
  dependencies: gio_dep,
)

sources = files(
  'gw-tree-branches.c',
  'gw-tree-command.c',
  'gw-tree-compile.c',
  'gw-tree-description.c',
  'gw-tree-plugin.c',
  'gw-tree-run.c',
)
dependencies = [tree_learning_dep]
tests = ['chance', 'learning', 'problems', 'survey', 'tree']
plugin_schemas += files('decision-tree.rng')
