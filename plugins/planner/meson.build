# The editor's module, the tests and the benchmark compile these too.
planner_engine = files(
  'gw-planner-description.c',
  'gw-planner-estimate.c',
  'gw-planner-ground.c',
  'gw-planner-model.c',
  'gw-planner-pack.c',
  'gw-planner-reach.c',
  'gw-planner-search.c',
  'gw-planner-sets.c',
  'gw-planner-state.c',
  'gw-planner-term.c',
  'gw-planner-words.c',
)

sources = planner_engine + files(
  'gw-pddl-forms.c',
  'gw-pddl-import.c',
  'gw-pddl-narrow.c',
  'gw-pddl-read.c',
  'gw-pddl-task.c',
  'gw-pddl-write.c',
  'gw-planner-choose.c',
  'gw-planner-command.c',
  'gw-planner-compile.c',
  'gw-planner-plugin.c',
  'gw-planner-run.c',
  'gw-planner-save.c',
  'gw-planner-sense.c',
  'gw-planner-why.c',
)
tests = ['agent', 'monkey']

planner_test_library = static_library('planner-engine', planner_engine, dependencies: gridwit_dep, build_by_default: false)
foreach name : ['engine', 'random']
  test(
    'planner-' + name,
    executable('test-planner-' + name, 'tests/test-@0@.c'.format(name), link_with: planner_test_library, dependencies: test_support_dep),
    suite: 'plugins',
    kwargs: test_options,
  )
endforeach
plugin_schemas += files('planning.rng')
