# The editor's module, the tests and the benchmark compile these too.
planner_engine = files(
  'gw-planner-description.c',
)

sources = planner_engine + files(
  'gw-planner-plugin.c',
)
tests = []
