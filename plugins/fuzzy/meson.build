# The editor's module and the benchmark compile these too.
fuzzy_engine = files(
  'gw-fuzzy-centroid.c',
  'gw-fuzzy-defuzzify.c',
  'gw-fuzzy-description.c',
  'gw-fuzzy-evaluate.c',
  'gw-fuzzy-rule.c',
  'gw-fuzzy-system.c',
  'gw-fuzzy-terms.c',
  'gw-fuzzy-words.c',
)
test(
  'fuzzy-engine',
  executable('test-fuzzy-engine', 'tests/test-engine.c', fuzzy_engine, dependencies: test_support_dep),
  suite: 'plugins',
  kwargs: test_options,
)

sources = fuzzy_engine + files(
  'gw-fll-formula.c',
  'gw-fll-read.c',
  'gw-fll-write.c',
  'gw-fuzzy-compile.c',
  'gw-fuzzy-plugin.c',
  'gw-fuzzy-run.c',
)
tests = []
plugin_schemas += files('fuzzy.rng')
